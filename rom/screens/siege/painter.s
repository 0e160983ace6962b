; Finds a cell's tiles. painter.h describes the calls; each clobbers A, X, Y, ptr1 and tmp2-tmp4.

.include "screens/siege/grid.inc"
.include "zeropage.inc"

.export _painter_find_backdrop, _painter_find_plain, _painter_first_tile, find_joined, note_group
.export _painter_map, _painter_groups, rows_by_16, rows_by_64_low, rows_by_64_high
.exportzp _painter_cell, _painter_tiles, _painter_group
.import _kind_families, _kind_joins, _sketch

TILE_ROW = 32

; How far along a joined look each shape is, in tiles.
ALONE   = 0
ROW     = 2
COLUMN  = 4
CORNER  = 6
INSIDE  = 8
VARIANT = 2

source = ptr1                   ; the look's top left tile in the map
joined = tmp2                   ; a bit a neighbour, clockwise from the left one in bit 0
joins  = tmp3
inside = tmp3

.zeropage
_painter_cell:  .res 1
_painter_group: .res 1
_painter_tiles: .res 4

.segment "SIEGE_SCRATCH"
_painter_map:    .res 2
_painter_groups: .res 2

.segment "SIEGE_SCREEN"

; In: A = a 16x16 piece of the picture, counted from row Y. Out: source, painter_group.
.proc find_piece
column = tmp4
        tax
        and #SIEGE_COLUMNS - 1
        sta column
        sty _painter_group
        txa
        lsr
        lsr
        lsr
        lsr
        clc
        adc _painter_group
        tax
        lda _painter_groups
        adc rows_by_16,x
        sta source
        lda _painter_groups+1
        adc rows_by_16_high,x
        sta source+1
        ldy column
        lda (source),y
        sta _painter_group
        tya
        asl
        ora rows_by_64_low,x
        adc _painter_map
        sta source
        lda rows_by_64_high,x
        adc _painter_map+1
        sta source+1
        rts
.endproc

.proc _painter_first_tile
        ldy #SIEGE_ROWS
        jsr find_piece
        ldx #0
        lda (source,x)
        rts
.endproc

.assert SKY_DAY = 0 && GROUP_TEXT = 0, error, "a sun by day is found by testing for zero"
_painter_find_backdrop:
        lda _painter_cell
        ldy #0
        jsr find_piece
        lda _painter_group
        bne read_piece
        lda sky
        beq read_piece
        lda #CLEAR_SKY_CELL
        ldy #0
        beq :+
_painter_find_plain:
        ldy #SIEGE_ROWS
:       jsr find_piece
.proc read_piece
        .repeat 4, quarter
        ldy #(quarter & 1) + (quarter / 2) * TILE_ROW
        lda (source),y
        sta _painter_tiles+quarter
        .endrepeat
        rts
.endproc

; In: X = the cell. Shifts into `joined` whether a neighbour, counted from the top left, joins it.
.macro TEST_NEIGHBOUR across, down
        lda _sketch + down * SIEGE_COLUMNS + across - (SIEGE_COLUMNS + 1),x
        and #SIEGE_KIND_MASK
        tay
        lda _kind_families,y
        and joins
        cmp #1
        ror joined
.endmacro

; In: joins. Out: joined. Everything outside the room joins, whatever was read there.
.proc find_joins
        ldx _painter_cell
        TEST_NEIGHBOUR 0, 1
        TEST_NEIGHBOUR 0, 0
        TEST_NEIGHBOUR 1, 0
        TEST_NEIGHBOUR 2, 0
        TEST_NEIGHBOUR 2, 1
        TEST_NEIGHBOUR 2, 2
        TEST_NEIGHBOUR 1, 2
        TEST_NEIGHBOUR 0, 2

        lda joined
        cpx #SIEGE_COLUMNS
        bcs :+
        ora #%00001110
:       cpx #SIEGE_CELLS - SIEGE_COLUMNS
        bcc :+
        ora #%11100000
:       sta joined
        txa
        and #SIEGE_COLUMNS - 1
        bne :+
        lda #%10000011
        bne edge
:       cmp #SIEGE_COLUMNS - 1
        bne done
        lda #%00111000
edge:   ora joined
        sta joined
done:   rts
.endproc

; In: the low three bits of joined, which then moves on to the next quarter clockwise.
.macro CHOOSE_QUARTER quarter, shapes
        lda joined
        and #%111
        tax
        lda shapes,x
        bpl :+
        lda inside
:       ora #(quarter / 2) * TILE_ROW | (quarter & 1)
        tay
        lda (source),y
        sta _painter_tiles+quarter
        jsr turn_joined
.endmacro

; Chooses each quarter from the three neighbours that touch it. In: A = a joined look, Y = its kind.
.proc find_joined
        ldx _kind_joins,y
        stx joins
        ldy #SIEGE_ROWS
        jsr find_piece
        jsr find_joins
        ; Folding the row into the column scatters the second inside without a visible pattern.
        lda _painter_cell
        lsr
        lsr
        lsr
        adc _painter_cell
        and #SIEGE_COLUMNS - 1
        tax
        lda insides,x
        ; Bedrock's two insides are one pattern, 32 pixels wide, which each row shifts by half.
        ldx joins
        cpx #FAMILY_ROCK
        bne :+
        lda _painter_cell
        .repeat 4
        lsr
        .endrepeat
        eor _painter_cell
        and #1
        asl
        ora #INSIDE
:       sta inside
        CHOOSE_QUARTER 0, side_first
        CHOOSE_QUARTER 1, side_last
        CHOOSE_QUARTER 3, side_first
        CHOOSE_QUARTER 2, side_last
        rts
.endproc

; Keeps painter_group in painter_cell's top two bits in the sketch.
.proc note_group
        lda _painter_group
        lsr
        ror
        ror
        ldx _painter_cell
        eor _sketch,x
        and #%11000000
        eor _sketch,x
        sta _sketch,x
        rts
.endproc

; Rotates joined by two neighbours. Clobbers A.
.proc turn_joined
        lda joined
        lsr
        ror joined
        lsr
        ror joined
        rts
.endproc

; By three neighbours clockwise, the diagonal in the middle. $FF stands for an inside.
side_first: .byte ALONE, ROW, ALONE, ROW, COLUMN, CORNER, COLUMN, $FF
side_last:  .byte ALONE, COLUMN, ALONE, COLUMN, ROW, CORNER, ROW, $FF

insides:
        .repeat SIEGE_COLUMNS, n
        .byte INSIDE + VARIANT * ((%0010000100100100 >> n) & 1)
        .endrepeat

PICTURE_ROWS = SIEGE_ROWS + 4
.macro ROW_TABLE stride, shift
        .repeat PICTURE_ROWS, n
        .byte <((n * stride) >> shift)
        .endrepeat
.endmacro
rows_by_16:      ROW_TABLE 16, 0
rows_by_16_high: ROW_TABLE 16, 8
rows_by_64_low:  ROW_TABLE 64, 0
rows_by_64_high: ROW_TABLE 64, 8
