; Draws strips of map: finds what each routine needs to know of one, and queues its tiles.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export draw_strips, find_row, find_near_row, point_at_strip, queue_tiles
.import _world_sheet, _view_sides, draw_feature, shade_grass, look_for_shade, cover_unseen
.import draw_frontier_strip, queue_attributes
.importzp _ring_budget, _ring_view, _ring_strip_turn

.zeropage
strips_due:           .res 1
_strip_cell_x:        .res 1
_strip_cell_y:        .res 1
_strip_nametable_row: .res 1
plane:       .res 1             ; the strip's byte in the planes of fog
near_row:    .res 1
noticed:     .res 1             ; the view's side's bit in a cell
strip:       .res 1
own_cells:   .res 2             ; the strip's row of the map
near_cells:  .res 2             ; the row its half touches
row_scatter: .res 2
half_offset: .res 1             ; in the sheet, from a cell to that half of it
queue_at:    .res 1
kind:        .res 1
look:        .res 1
shape:       .res 1             ; what both quarters of the half cell share

.segment "COMMAND_SCREEN"

; The kinds of grass, as a patch that repeats at a slant: a row of the map starts SCATTER_WIDTH
; further on than the one above, so drifts keep their shape. Kinds 0-7 are the sheet's first row,
; and 8-D follow the cable. 5 belongs right of 4, and B of A.
SCATTER_WIDTH = 20
SCATTER_CELLS = 128
.assert MAP_SIZE * SCATTER_WIDTH .mod SCATTER_CELLS = 0, error, "Frontier's rows would not repeat"

.macro GRASS kinds
        .repeat .strlen(kinds), column
        digit .set .strat(kinds, column)
        digit .set digit - '0' - (digit > '9') * ('A' - '9' - 1)
        .byte 2 * digit + (digit >= 8) * (MORE_GRASS_LOOK - 2 * 8)
        .endrepeat
.endmacro
scatter:
        GRASS "120345D2109128780123"
        GRASS "01245631AB0213821901"
        GRASS "28103D102145D1020234"
        GRASS "87312029013D6321C456"
        GRASS "1820C1018213D201201D"
        GRASS "021312451020192AB201"
        GRASS "20912453"
        GRASS "120345D2109128780123"    ; the first MAP_SIZE again
        GRASS "01245631AB02"
row_starts:
        .repeat MAP_SIZE, row
        .byte row * SCATTER_WIDTH .mod SCATTER_CELLS
        .endrepeat

; By strip: its column in the planes of fog.
plane_columns:
        .repeat 8, number
        .byte number / 2 * MAP_SIZE
        .endrepeat

column_bits:
strip_bits: .byte $01, $02, $04, $08, $10, $20, $40, $80

times_32_low:
        .repeat MAP_SIZE, row
        .byte <(row * 32)
        .endrepeat
times_32_high:
        .repeat MAP_SIZE, row
        .byte >(row * 32)
        .endrepeat

; In: X = a row of cells. Clobbers A.
.macro POINT_AT_ROW pointer
        lda times_32_low,x
        clc
        adc #<map_cells
        sta pointer
        lda times_32_high,x
        adc #>map_cells
        sta pointer+1
.endmacro

; Clobbers A, X.
.proc point_at_own_row
        ldx _strip_cell_y
        POINT_AT_ROW own_cells
        rts
.endproc

; Out: strip = Y = the lowest of strips_due, and its plane. Clobbers A, X.
.proc find_strip
        ldy #$FF
        lda strips_due
find:   iny
        lsr
        bcc find
        sty strip
        ldx _ring_view
        lda _view_sides,x
        .assert FOG_SIDE_BYTES = $80, error, "the side is shifted to the wrong bit"
        lsr
        ror
        ora plane_columns,y
        ora _strip_cell_y
        sta plane
        rts
.endproc

; Finds what the strips of a row share. In: _strip_cell_y, _strip_nametable_row. Clobbers A, X, Y.
.proc find_row
        ldx _ring_view
        lda #CELL_NOTICED_BY_FIRST
        ldy _view_sides,x
        beq :+
        lda #CELL_NOTICED_BY_SECOND
:       sta noticed
        ldx _strip_cell_y
        lda row_starts,x
        bit map_options
        bpl scattered
        txa                             ; Frontier's scatter stays with the land
        clc
        adc origin_y
        and #MAP_SIZE - 1
        tay
        lda origin_block_x
        .assert MAP_SIZE = 32 && SCATTER_CELLS = 128, error, "the block is shifted to the wrong bits"
        lsr
        ror
        ror
        ror
        and #SCATTER_CELLS - MAP_SIZE
        ora origin_x
        clc
        adc row_starts,y
        and #SCATTER_CELLS - 1
scattered:
        clc
        adc #<scatter
        sta row_scatter
        lda #>scatter
        adc #0
        sta row_scatter+1
        POINT_AT_ROW own_cells
        ; falls through
.endproc

; In: X = _strip_cell_y. Beyond the map's edge a row's neighbour is itself, so terrain runs off it.
.proc find_near_row
        lda _strip_nametable_row
        lsr
        bcs lower_half
        lda #0
        cpx #0
        beq found_near
        dex
        bpl found_near
lower_half:
        lda #SHEET_WIDTH
        cpx #MAP_SIZE - 1
        beq found_near
        inx
found_near:
        sta half_offset
        stx near_row
        POINT_AT_ROW near_cells
        rts
.endproc

; Draws strips of one row while the budget lasts, and takes them from strips_due and the undrawn.
; In: strips_due and _ring_budget, neither 0; _strip_cell_y, _strip_nametable_row.
; Clobbers what C may. 150 cycles, and 500 a strip of grass or 1,300 of joined terrain.
.proc draw_strips
        jsr find_row
next:   jsr find_strip
        ldx _strip_nametable_row
        lda strip_bits,y
        eor undrawn,x
        sta undrawn,x
        txa
        lsr
        bcc :+
        lda undrawn,x
        and veiled-1,x
        sta veiled-1,x
:       jsr queue_tiles
        lda _strip_nametable_row
        and #$FE
        tax
        ldy strip
        lda strip_bits,y
        and untinted,x
        beq :+
        jsr queue_attributes
:       STRIP_DONE
        dec _ring_budget
        beq done
        tay
        beq done
        lda _vram_room
        cmp #STRIP_QUEUE_BYTES
        bcs next
        lda _ring_budget                ; endless with the picture off, when room is no limit
        bmi next
done:   rts
.endproc

; In: Y = strip, X = nametable row. Out: packet_address, _strip_cell_x. Clobbers A.
.proc point_at_strip
        tya
        asl
        asl
        sta _strip_cell_x
        tya
        adc _ring_strip_turn
        and #7
        asl
        asl
        asl
        cmp #$20                        ; the ring's strips 4-7 lie in the second nametable
        and #$1F
        ora times_32_low,x
        sta packet_address
        lda #$20
        bcc :+
        lda #$24
:       ora times_32_high,x
        sta packet_address+1
        rts
.endproc

; In: Y = strip, X = nametable row. Clobbers what C may.
.proc queue_tiles
        jsr point_at_strip
        lda #2 * STRIP_CELLS
        jsr open_packet
        stx queue_at
        lda map_options
        bpl :+
        jmp draw_frontier_strip

:       ldx plane
        FOG_OF_STRIP fog_seen
        asl
        ora hem_cells
        eor hem_cells
        cmp #$0F << 1
        beq all_seen
        tay
        beq :+
        lda queue_at
        pha
        jsr all_seen
        pla
        sta queue_at
:       jmp cover_unseen

all_seen:
        jsr look_for_shade
        sta may_be_shaded
        ldx queue_at
        ldy _strip_cell_x
cell:   lda (own_cells),y
        and #CELL_BITS
        bne feature
        lda (row_scatter),y
        ora half_offset
        tay
        COPY_PAIR _world_sheet
        lda may_be_shaded
        bne shade
next:   inx
        inx
        inc _strip_cell_x
        ldy _strip_cell_x
        tya
        and #STRIP_CELLS - 1
        bne cell
        rts

shade:  stx queue_at
        jsr shade_grass
        ldx queue_at
        jmp next
feature:
        stx queue_at
        jsr draw_feature
        ldx queue_at
        jmp next
.endproc
