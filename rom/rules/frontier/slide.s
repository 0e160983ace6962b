; Twin for slide.c. Clobbers A, X, Y.

.include "rules/frontier/planes.inc"

.export _slide_window

.segment "LEDGER"

; The map is 32 lines, and each plane 4, of 32 bytes. Lines move along themselves or past each other.
LINE = MAP_SIZE

.macro COPY base, lines, from, to
        .repeat lines, line
        lda base + line * LINE + (from),x
        sta base + line * LINE + (to),x
        .endrepeat
.endmacro

.macro FILL base, lines, at
        .repeat lines, line
        sta base + line * LINE + (at),x
        .endrepeat
.endmacro

.macro COPY_CELLS from, to
        COPY cells, ::MAP_SIZE, from, to
.endmacro

.macro FILL_CELLS at
        lda #TERRAIN_COVERED
        FILL cells, ::MAP_SIZE, at
.endmacro

.macro COPY_PLANES from, to
        COPY opened, ::FOG_COLUMNS, from, to
        COPY within_reach, ::FOG_COLUMNS, from, to
        COPY mines, ::FOG_COLUMNS, from, to
        COPY zeros, ::FOG_COLUMNS, from, to
.endmacro

.macro FILL_PLANES at
        lda #0
        FILL opened, ::FOG_COLUMNS, at
        FILL within_reach, ::FOG_COLUMNS, at
        FILL mines, ::FOG_COLUMNS, at
        FILL zeros, ::FOG_COLUMNS, at
.endmacro

; Moves each line a chunk along itself, towards its start if `way` is 1 or its end if -1.
.macro SLIDE_ALONG copy, fill, way
        .local byte, copied, blank, done
    .if way = 1
        ldx #0
byte:   copy CHUNK_SIZE, 0
        inx
        cpx #LINE - CHUNK_SIZE
        beq copied
    .else
        ldx #LINE - CHUNK_SIZE - 1
byte:   copy 0, CHUNK_SIZE
        dex
        bmi copied
    .endif
        jmp byte
copied: ldx #CHUNK_SIZE - 1
blank:  fill (way = 1) * (LINE - CHUNK_SIZE)
        dex
        bmi done
        jmp blank
done:
.endmacro

; Moves byte X of four parts, each `size` long, a part the same way. The last takes Y.
.macro SLIDE_PARTS base, size, way
        .repeat 3, part
        lda base + ((way = -1) * 3 + way * (part + 1)) * (size),x
        sta base + ((way = -1) * 3 + way * part) * (size),x
        .endrepeat
        tya
        sta base + (way = 1) * 3 * (size),x
.endmacro

.macro SLIDE_CELLS_PAST way
        .local byte
        ldy #TERRAIN_COVERED
        ldx #0
byte:   SLIDE_PARTS cells, CHUNK_SIZE * LINE, way
        inx
        bne byte
.endmacro

.macro SLIDE_PLANES_PAST way
        .local byte
        ldy #0
        ldx #LINE - 1
byte:   SLIDE_PARTS opened, LINE, way
        SLIDE_PARTS within_reach, LINE, way
        SLIDE_PARTS mines, LINE, way
        SLIDE_PARTS zeros, LINE, way
        dex
        bpl byte
.endmacro

.macro SLIDE_GOAL goals, way
        .local inside
        lda goals,x
        clc
        adc #<(-(way) * CHUNK_PACES)
    .if way = 1
        bcs inside
        lda #CELL_MIDDLE
    .else
        bcc inside
        lda #(MAP_SIZE - 1) * PACES_PER_CELL + CELL_MIDDLE
    .endif
inside: sta goals,x
.endmacro

.macro SLIDE_PLACES places, goals, steps, changes, way
        .local unit, change
        ldx #MAX_UNITS - 1
unit:   .repeat 2, half                 ; units, then buildings
        lda places + half * MAX_UNITS,x
        clc
        adc #<(-(way) * CHUNK_PACES)
        sta places + half * MAX_UNITS,x
        .endrepeat
        SLIDE_GOAL goals, way
        SLIDE_GOAL steps, way
        lda piece_kind,x
        bne :+
        lda places,x
        sta steps,x
:
        dex
        bpl unit
        ldx #CHANGED_CELL_RING - 1
change: lda changes,x
        clc
        adc #<(-(way) * CHUNK_SIZE)
        eor changes,x
        and #CHANGE_PLACE_MASK
        eor changes,x
        sta changes,x
        dex
        bpl change
        rts
.endmacro

.macro SLIDE_ACROSS way
        SLIDE_ALONG COPY_CELLS, FILL_CELLS, way
        SLIDE_PLANES_PAST way
        SLIDE_PLACES piece_x, goal_x, step_x, change_x, way
.endmacro

.macro SLIDE_DOWN way
        SLIDE_CELLS_PAST way
        SLIDE_ALONG COPY_PLANES, FILL_PLANES, way
        SLIDE_PLACES piece_y, goal_y, step_y, change_y, way
.endmacro

; void slide_window(void). About 20,000 cycles.
.proc _slide_window
        lda shift
        cmp #SHIFT_RIGHT
        bne :+
        jmp right
:       cmp #SHIFT_DOWN
        bne :+
        jmp down
:       cmp #SHIFT_UP
        bne :+
        jmp up
:       SLIDE_ACROSS -1
right:  SLIDE_ACROSS 1
up:     SLIDE_DOWN -1
down:   SLIDE_DOWN 1
.endproc
