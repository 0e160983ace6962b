; The map shelf itself: two banks that are neighbours in the file, for `kohei pack` to fill.

.include "screens/map_shelf/maps.inc"

.export _map_shelf_halves

BANK_SIZE = $4000

.segment "MAP_SHELF_FIRST"
label:  .byte "Kohei maps 1"            ; MAP_SHELF_MARK; the tests of `pack` hold the two equal
        .word MAP_SHELF_CAPACITY
FIRST_SIZE = BANK_SIZE - (* - label)
SECOND_SIZE = MAP_SHELF_CAPACITY - FIRST_SIZE
first:  .incbin "levels/tnrom.maps", 0, FIRST_SIZE

.segment "MAP_SHELF_SECOND"
second: .incbin "levels/tnrom.maps", FIRST_SIZE, SECOND_SIZE

.rodata
; Two Assets.
_map_shelf_halves:
        .word first, FIRST_SIZE
        .byte <.bank(first)
        .word second, SECOND_SIZE
        .byte <.bank(second)
