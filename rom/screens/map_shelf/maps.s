; The map shelf itself: four banks that are neighbours in the file, for `kohei pack` to fill.

.include "screens/map_shelf/maps.inc"

.export _map_shelf_parts

BANK_SIZE = $4000

.segment "MAP_SHELF_FIRST"
label:  .byte "Kohei maps 1"            ; MAP_SHELF_MARK; the tests of `pack` hold the two equal
        .word MAP_SHELF_CAPACITY
FIRST_SIZE = BANK_SIZE - (* - label)

.rodata
_map_shelf_parts:

; Puts the next bytes in a segment, and an Asset for them in the array above.
shelved .set 0
.macro PART segment_name, size
        .local first
        .segment segment_name
first:  .incbin "levels/tnrom.maps", shelved, size
        shelved .set shelved + size
        .rodata
        .word first, size
        .byte <.bank(first)
.endmacro

PART "MAP_SHELF_FIRST", FIRST_SIZE
PART "MAP_SHELF_SECOND", BANK_SIZE
PART "MAP_SHELF_THIRD", BANK_SIZE
PART "MAP_SHELF_FOURTH", (MAP_SHELF_CAPACITY - FIRST_SIZE - 2 * BANK_SIZE)
