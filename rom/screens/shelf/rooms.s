; The shelf itself. On TNROM it is given most of a bank, for `kohei pack` to fill.

.export _shelf

.segment "SHELF_ROOMS"
        .byte "Kohei rooms 1"           ; SHELF_MARK; the tests of `pack` hold the two equal
        .word shelf_end - _shelf
_shelf:
.ifdef BOARD_UNROM
        .incbin "levels/unrom.shelf"
.else
CAPACITY = $3D00
        .incbin "levels/tnrom.shelf"
        .res _shelf + CAPACITY - *, $FF
.endif
shelf_end:
