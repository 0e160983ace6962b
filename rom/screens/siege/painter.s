; Paints one cell. painter.h describes the calls; each clobbers A, X, Y and the C temporaries.

.include "nes/vram.inc"
.include "screens/siege/grid.inc"
.include "zeropage.inc"

.export _paint_backdrop, _paint_plain, _paint_joined, _painter_first_tile
.export _painter_map, _painter_groups
.exportzp _painter_cell, _painter_joins, _painter_group
.import _terrain_families, _stage_page

TILE_ROW    = 32
BAR_ROWS    = STAGE_TOP / SIEGE_CELL_SIZE
NAMETABLE   = $2000
ATTRIBUTES  = $23C0

; How far along a joined look each shape is, in tiles.
ALONE   = 0
ROW     = 2
COLUMN  = 4
CORNER  = 6
INSIDE  = 8
VARIANT = 2

source = ptr1                   ; the look's top left tile in the map
group  = tmp1
joined = tmp2                   ; a bit a neighbour, clockwise from the left one in bit 0
inside = tmp3

.zeropage
_painter_cell:  .res 1
_painter_joins: .res 1
_painter_group: .res 1
quarters:       .res 4          ; tile numbers, in reading order

.segment "SIEGE_RAM"
_painter_map:    .res 2
_painter_groups: .res 2
attributes:      .res 7 * 8     ; as last written, under the bar

.segment "SIEGE_SCREEN"

; In: A = a 16x16 piece of the picture, counted from row Y. Out: source, group.
.proc find_piece
column = tmp4
        tax
        and #SIEGE_COLUMNS - 1
        sta column
        sty group
        txa
        lsr
        lsr
        lsr
        lsr
        clc
        adc group
        tax
        lda _painter_groups
        adc rows_by_16_low,x
        sta source
        lda _painter_groups+1
        adc rows_by_16_high,x
        sta source+1
        ldy column
        lda (source),y
        sta group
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

; About 600 cycles.
.assert SKY_DAY = 0 && GROUP_TEXT = 0, error, "a sun by day is found by testing for zero"
_paint_backdrop:
        lda _painter_cell
        ldy #0
        jsr find_piece
        lda group
        bne paint_piece
        lda sky
        beq paint_piece
        lda #CLEAR_SKY_CELL
        ldy #0
        beq :+
_paint_plain:
        ldy #SIEGE_ROWS
:       jsr find_piece
.proc paint_piece
        .repeat 4, quarter
        ldy #(quarter & 1) + (quarter / 2) * TILE_ROW
        lda (source),y
        sta quarters+quarter
        .endrepeat
        jmp queue_cell
.endproc

; Out: joined. Everything outside the room joins.
.proc find_joins
        lda #$80                        ; falls into the carry after eight shifts
        sta joined
        ldx #0
next:   lda _painter_cell
        clc
        adc neighbour_steps,x
        cmp #SIEGE_COLUMNS * SIEGE_ROWS
        bcs note
        tay
        lda cells,y
        and #SIEGE_KIND_MASK
        tay
        lda _terrain_families,y
        and _painter_joins
        cmp #1
note:   inx
        ror joined
        bcc next

        lda _painter_cell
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
        sta quarters+quarter
        jsr turn_joined
.endmacro

; About 1,200 cycles.
.proc _paint_joined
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
        ldx _painter_joins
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
        ; falls through
.endproc

; In: quarters, group.
.proc queue_cell
row = tmp2
        lda _painter_cell
        lsr
        lsr
        lsr
        lsr
        tax
        stx row
        lda _painter_cell
        and #SIEGE_COLUMNS - 1
        asl
        ora rows_by_64_low+BAR_ROWS,x
        sta packet_address
        lda _stage_page
        asl
        asl
        ora rows_by_64_high+BAR_ROWS,x
        ora #>NAMETABLE
        sta packet_address+1
        .repeat 2, half
        lda #2
        jsr open_packet
        lda quarters + 2 * half
        sta _vram_queue,x
        lda quarters + 2 * half + 1
        sta _vram_queue+1,x
        lda packet_address
        ora #TILE_ROW
        sta packet_address
        .endrepeat

        bit _painter_group
        bvc :+
        rts
:       bmi :+
        lda _painter_group
        sta group
:
        ; An attribute byte holds four cells. X = this cell's place in it, Y = the byte.
        lda _painter_cell
        and #SIEGE_COLUMNS - 1
        lsr
        sta packet_address
        lda row
        rol
        and #%11
        tax
        lda row
        and #<~1
        asl
        asl
        ora packet_address
        sta packet_address
        ldy group
        lda group_everywhere,y
        ldy packet_address
        eor attributes,y
        and place_masks,x
        eor attributes,y
        sta attributes,y
        sta group
        tya
        adc #<ATTRIBUTES + 8 * BAR_ROWS / 2
        sta packet_address
        lda packet_address+1
        ora #>ATTRIBUTES
        sta packet_address+1
        lda #1
        jsr open_packet
        lda group
        sta _vram_queue,x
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

neighbour_steps:
        .lobytes -1, -SIEGE_COLUMNS - 1, -SIEGE_COLUMNS, -SIEGE_COLUMNS + 1
        .lobytes 1, SIEGE_COLUMNS + 1, SIEGE_COLUMNS, SIEGE_COLUMNS - 1

; By three neighbours clockwise, the diagonal in the middle. $FF stands for an inside.
side_first: .byte ALONE, ROW, ALONE, ROW, COLUMN, CORNER, COLUMN, $FF
side_last:  .byte ALONE, COLUMN, ALONE, COLUMN, ROW, CORNER, ROW, $FF

insides:
        .repeat SIEGE_COLUMNS, n
        .byte INSIDE + VARIANT * ((%0010000100100100 >> n) & 1)
        .endrepeat

group_everywhere: .byte %00000000, %01010101, %10101010, %11111111
place_masks:      .byte %00000011, %00001100, %00110000, %11000000

PICTURE_ROWS = SIEGE_ROWS + 4
.macro ROW_TABLE stride, shift
        .repeat PICTURE_ROWS, n
        .byte <((n * stride) >> shift)
        .endrepeat
.endmacro
rows_by_16_low:  ROW_TABLE 16, 0
rows_by_16_high: ROW_TABLE 16, 8
rows_by_64_low:  ROW_TABLE 64, 0
rows_by_64_high: ROW_TABLE 64, 8
