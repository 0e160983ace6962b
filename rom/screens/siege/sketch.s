; The room as the picture shows it. sketch.h describes the calls; each clobbers A, X, Y, tmp1, tmp2.

.include "screens/siege/grid.inc"
.include "zeropage.inc"

.export _sketch, _sketch_needs, _sketch_follow, _sketch_hollow
.exportzp _sketch_column
.import _kind_families

.zeropage
_sketch_column: .res 1

.segment "SIEGE_RAM"
_sketch:        .res SIEGE_CELLS
                .res 1          ; need_around writes past both ends
_sketch_needs:  .res SIEGE_ROWS + 1

.segment "SIEGE_SCREEN"

; Moves X to the cell below, and goes to `label` unless that is outside the room.
.macro DOWN_TO label
        txa
        clc
        adc #SIEGE_COLUMNS
        tax
        cpx #SIEGE_CELLS
        bcc label
.endmacro

; 450 cycles, and 110 for each cell that has changed.
.proc _sketch_follow
change = tmp2
        ldx _sketch_column
next:   lda cells,x
        and #SIEGE_KIND_MASK
        cmp #CELL_EXIT
        bne :+
        ldy exit_open
        beq :+
        lda #SKETCH_OPEN_EXIT
:       tay
        eor _sketch,x
        and #SIEGE_KIND_MASK
        beq same
        eor _sketch,x
        pha
        lda _kind_families,y
        sta change
        lda _sketch,x
        and #SIEGE_KIND_MASK
        tay
        pla
        sta _sketch,x
        lda _kind_families,y
        eor change
        jsr need_around
same:   DOWN_TO next
        rts
.endproc

.proc _sketch_hollow
first = tmp2
        sta first
        ldx _sketch_column
next:   lda _sketch,x
        cpx first
        bcc :+
        eor #SKETCH_HOLLOW
:       and #SKETCH_HOLLOW
        beq same
        eor _sketch,x
        sta _sketch,x
        lda #SKETCH_NEED_SELF           ; earth under a hollow has no turf
        jsr need_around
same:   DOWN_TO next
        rts
.endproc

; In: X = a cell that has changed, A = what the rows beside it need. Keeps X.
.proc need_around
need = tmp1
        sta need
        txa
        .repeat 4
        lsr
        .endrepeat
        tay
        .repeat 3, row
        lda _sketch_needs - 1 + row,y
        ora need
        .if row = 1
        ora #SKETCH_NEED_SELF
        .endif
        sta _sketch_needs - 1 + row,y
        .endrepeat
        rts
.endproc
