; Turns the ring when Frontier's window moves, so that what is drawn stays where it is.

.include "screens/command/view_parts.inc"
.include "zeropage.inc"

.export _ring_shift
.importzp _ring_strip_turn, _ring_row_turn

CHUNK_STRIPS = CHUNK_SIZE / 4
CHUNK_ROWS = 2 * CHUNK_SIZE

direction = tmp1
rows_moved = tmp2

.segment "COMMAND_SCREEN"

; In: A = a set of strips. Out: A = the same land's after the shift, and the strips brought in.
.proc renumber
        ldy direction
        cpy #SHIFT_RIGHT
        bne left
        .repeat ::CHUNK_STRIPS
        sec
        ror
        .endrepeat
        rts
left:   .repeat ::CHUNK_STRIPS
        sec
        rol
        .endrepeat
        rts
.endproc

; void ring_shift(uint8_t direction). 2,000 cycles sideways, and 700 up or down.
.proc _ring_shift
        sta direction
        .assert (SHIFT_RIGHT & SHIFT_LEFT & 1) = 1, error, "a sideways shift is told by being odd"
        lsr
        bcc up_or_down
        ldx #RING_ROWS - 2
across: lda holds,x
        bmi :+
        .repeat 2, half
        lda undrawn + half,x
        jsr renumber
        sta undrawn + half,x
        .endrepeat
        lda untinted,x
        jsr renumber
        sta untinted,x
:       dex
        dex
        bpl across
        lda #ALL_STRIPS
        sta any_undrawn
        lda #CHUNK_STRIPS
        ldy direction
        cpy #SHIFT_RIGHT
        beq :+
        lda #<-CHUNK_STRIPS
:       clc
        adc _ring_strip_turn
        and #7
        sta _ring_strip_turn
        rts

up_or_down:
        ldx #CHUNK_SIZE
        lda #RING_ROWS - CHUNK_ROWS
        ldy direction
        cpy #SHIFT_UP
        beq :+
        ldx #<-CHUNK_SIZE
        lda #CHUNK_ROWS
:       stx rows_moved
        clc
        adc _ring_row_turn
        cmp #RING_ROWS
        bcc :+
        sbc #RING_ROWS
:       sta _ring_row_turn

        ldx #RING_ROWS - 1
row:    lda holds,x
        bmi next
        clc
        adc rows_moved
        cmp #MAP_SIZE
        bcc keep
        lda #0
        sta undrawn,x
        sta untinted,x
        lda #NO_ROW
keep:   sta holds,x
next:   dex
        bpl row
        rts
.endproc
