; The twin of planes.c.

.include "rules/siege/planes_6502.inc"
.include "zeropage.inc"

.export _siege_locate, _siege_chart_light, _siege_widen_light
.import _siege_cell_optics, _siege_plane_byte, _siege_plane_bit

sources = planes + LIGHT_SOURCES * SIEGE_PLANE_BYTES
.assert CELL_PASSES_LIGHT = $80 && CELL_GIVES_LIGHT = $40, error, "the optics are shifted out"

.segment "SIEGE_RULES"

; In: A = a cell. Out: siege_plane_byte, siege_plane_bit. Clobbers A, Y. 32 cycles.
.proc _siege_locate
    tay
    lsr
    lsr
    lsr
    sta _siege_plane_byte
    tya
    and #7
    tay
    lda bits, y
    sta _siege_plane_bit
    rts
bits:
    .byte $80, $40, $20, $10, $08, $04, $02, $01
.endproc

; In: A = a cell. Clobbers A, X, Y, tmp1, tmp2. 245 cycles.
.proc _siege_chart_light
passing = tmp1
giving = tmp2
    and #<~7
    tay
    .repeat 8, column
    lda cells + column, y
    and #SIEGE_KIND_MASK
    tax
    lda _siege_cell_optics, x
    asl
    rol passing
    asl
    rol giving
    .endrepeat
    tya
    lsr
    lsr
    lsr
    tay
    lda passing
    sta paths, y
    lda giving
    sta sources, y
    rts
.endproc

; In: A = a plane. Clobbers A, X, Y, tmp1-4, ptr1. About 1,550 cycles.
.proc _siege_widen_light
inner = planes + SIEGE_PLANE_BYTES
left = tmp1                             ; the cells of this row from which light goes on
right = tmp2
above_left = tmp3                       ; and those of the row above
above_right = tmp4
lit_left = ptr1
lit_right = ptr1 + 1
    tay
    ldx plane_starts, y
    ldy #0
    sty above_left
    sty above_right
row:
    lda inner + 1, x
    and paths + 1, y
    sta right
    asl
    ora above_right
    ora inner + 1, x
    sta lit_right
    lda inner, x
    and paths, y
    sta left
    rol
    ora above_left
    ora inner, x
    sta lit_left

    lda left
    sta above_left
    lsr
    ora lit_left
    sta lit_left
    lda right
    sta above_right
    ror
    ora lit_right
    sta lit_right

    lda inner + SIEGE_PLANE_ROW, x
    and paths + SIEGE_PLANE_ROW, y
    ora lit_left
    sta planes, x
    lda inner + SIEGE_PLANE_ROW + 1, x
    and paths + SIEGE_PLANE_ROW + 1, y
    ora lit_right
    sta planes + 1, x

    inx
    inx
    iny
    iny
    cpy #SIEGE_PLANE_BYTES
    bne row
    rts
.endproc

plane_starts:
    .repeat SIEGE_LIGHT_REACH, plane
    .byte plane * SIEGE_PLANE_BYTES
    .endrepeat
