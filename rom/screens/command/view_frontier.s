; Chooses the tiles and palettes of a strip of Frontier: covered land, flags, numbers, and each
; biome's ground. What stands on opened land is drawn as anywhere else.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export draw_frontier_strip, draw_tent
.import _world_sheet, _frontier_sheet, _frontier_groups, _terrain_palettes
.import draw_feature, draw_grass, shade_grass, seen_window, building_palette, queue_palettes

; The cells of chr/tiles/frontier.png, counted along its rows. It begins with the numbers.
ROW_CELLS = SHEET_WIDTH / 2
FLAG      = ROW_CELLS
PIT       = FLAG + 1
LAID_MINE = FLAG + 2
TENT      = FLAG + 3
COVERED   = FLAG + 4            ; by biome, with a variant of each in the row below
BUSH      = COVERED
PINE      = COVERED + 1
HYDRANGEA = COVERED + 2
SLAB      = COVERED + 3
BLOOM     = BUSH + ROW_CELLS
PEAK      = 2 * ROW_CELLS
CEDARS    = PEAK + 1
POOL      = 3 * ROW_CELLS       ; with a variant, as have ASH and FERN
RUSH      = POOL + 2
ASH       = RUSH + 1
FERN      = ASH + 2
CAPS      = FERN + 2
CELLS     = 4 * ROW_CELLS

; Looks of the world's sheet, for scenery.
OF_WORLD = $80
CRAG     = OF_WORLD | ROCK_LOOK
RIDGE    = CRAG + 2 * 5
CANES    = OF_WORLD | BAMBOO_LOOK
GROVE    = CANES + 2 * 4

GRASS_KINDS = 14

; The first four have a bit for each column, from the one before the cell.
mines_above  = ptr1
mines_beside = ptr1 + 1
mines_below  = ptr2
settled      = ptr2 + 1         ; opened in all three rows
palettes     = ptr3
biome        = ptr3 + 1
palette      = ptr4 + 1
in_reach     = sreg             ; a bit for each column, from the cell
THREE_COLUMNS = 7
OWN_COLUMN    = 2

.assert plane_mines = fog_seen + FOG_SIDE_BYTES, lderror, "the mines are read as a side's fog"

.segment "COMMAND_SCREEN"

looks:
        .repeat CELLS, cell
        .byte cell / ROW_CELLS * 2 * SHEET_WIDTH + cell .mod ROW_CELLS * 2
        .endrepeat

; By biome, and then by the kind of grass scattered there: opened ground, with 0 for that grass,
grounds:
        .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, CAPS
        .byte 0, FERN, 0, FERN + 1, 0, 0, 0, CAPS, FERN + 1, 0, FERN, CAPS, CAPS, 0
        .byte 0, 0, RUSH, POOL, 0, 0, 0, POOL + 1, POOL, RUSH, POOL + 1, RUSH, POOL + 1, 0
        .byte 0, ASH, 0, ASH + 1, ASH, ASH + 1, ASH, ASH + 1, ASH, 0, 0, 0, 0, 0
; and the scenery of land that is out of reach.
wilds:
        .byte CEDARS, BUSH, PINE, GROVE, PEAK, CRAG, RIDGE, HYDRANGEA           ; meadow
        .byte BLOOM, CANES, PEAK, CRAG, SLAB, GROVE
        .byte CEDARS, GROVE, GROVE, PINE, PEAK, CRAG, RIDGE, BUSH               ; grove
        .byte CANES, BLOOM, PEAK, CRAG, RIDGE, CANES
        .byte HYDRANGEA, HYDRANGEA, BUSH, GROVE, CANES, GROVE, PEAK, BLOOM      ; marsh
        .byte PINE, CRAG, CEDARS, CEDARS, CRAG, CANES
        .byte PEAK, CRAG, SLAB, RIDGE, PEAK, PEAK, CRAG, CEDARS                 ; ash
        .byte CRAG, PINE, PEAK, PEAK, RIDGE, RIDGE
.assert * - wilds = BIOMES * GRASS_KINDS && wilds - grounds = * - wilds, error, "a row is short"

biome_rows:
        .repeat BIOMES, number
        .byte number * GRASS_KINDS
        .endrepeat

in_three_columns:
        .repeat 64, bits
        .byte (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1)
        .endrepeat

; In: Y = _strip_cell_x. Out: X = its place in grounds and wilds. Clobbers A.
.macro FIND_SCENERY
        .local numbered
        lda (row_scatter),y
        lsr
        cmp #ROW_CELLS
        bcc numbered
        sbc #MORE_GRASS_LOOK / 2 - ROW_CELLS + 1
numbered:
        ldx biome
        adc biome_rows,x                ; with the carry that makes up for the 1
        tax
.endmacro

; The window's first and last rows get wrong neighbours, and are never shown. Clobbers A, X.
.proc survey_strip
        ldx plane
        dex
        jsr seen_window
        sta settled
        .repeat 2
        inx
        jsr seen_window
        and settled
        sta settled
        .endrepeat
        txa
        eor #FOG_SIDE_BYTES
        tax
        jsr seen_window
        sta mines_below
        dex
        jsr seen_window
        sta mines_beside
        dex
        jsr seen_window
        sta mines_above
        rts
.endproc

; As draw_look, but it keeps the palette of the tent's side.
.proc draw_tent
        lda palette
        pha
        ldx #TENT
        jsr draw_look
        pla
        sta palette
        rts
.endproc

; In: X = a cell of the sheet. Out: two tiles at queue_at, and A = its palette. Clobbers X, Y.
.proc draw_look
        lda _frontier_groups,x
        sta palette
        lda looks,x
        ora half_offset
        tay
        ldx queue_at
        clc
        .repeat 2, tile
        lda _frontier_sheet + tile,y
        adc _world_sheet + FIRST_FRONTIER_LOOK
        sta _vram_queue + tile,x
        .endrepeat
        lda palette
        rts
.endproc

; Opened grass. In: Y = _strip_cell_x. Out: as draw_look.
.proc draw_ground
        ldx #PIT
        lda mines_beside
        and #OWN_COLUMN
        bne draw_look
        tya                             ; better none than a wrong one, just after a shift
        beq clean
        cpy #MAP_SIZE - 1
        beq clean
        lda settled
        and #THREE_COLUMNS
        cmp #THREE_COLUMNS
        beq clean
        ldx mines_above
        lda in_three_columns,x
        ldx mines_beside
        adc in_three_columns,x
        ldx mines_below
        adc in_three_columns,x
        tax
        dex
        bpl draw_look

clean:  FIND_SCENERY
        lda grounds,x
        beq grass
        tax

        ; A puddle's palette would turn a shadow blue, so there is grass where one may fall.
        dey
        lda (own_cells),y
        iny
        iny
        ora (own_cells),y
        and #CELL_BITS
        bne grass
        jsr draw_look
        .assert LAND_PALETTE = 0, error, "the land's palette is tested as zero"
        bne done
        lda may_be_shaded
        beq done
        jsr shade_grass
        jmp land
grass:  jsr draw_grass
land:   lda #LAND_PALETTE
done:   rts
.endproc

; In: A = map_options, which is not 0, and the strip's variables. Queues its attributes too.
; Clobbers what C may. 950 cycles if it is all covered, and 1,400 for numbers.
.proc draw_frontier_strip
        sta may_be_shaded
        lda plane
        .assert CHUNK_SIZE = 8, error, "a chunk is found by shifting"
        lsr
        lsr
        lsr
        tax
        lda biomes,x
        sta biome
        ldx plane
        FOG_OF_STRIP fog_sight
        sta in_reach
        FOG_OF_STRIP fog_seen
        beq cell
        jsr survey_strip

cell:   ldy _strip_cell_x
        lda (own_cells),y
        and #CELL_BITS
        bne not_grass
        jsr draw_ground
next:   lsr
        ror palettes
        lsr
        ror palettes
        lsr mines_above
        lsr mines_beside
        lsr mines_below
        lsr settled
        lsr in_reach
        inc queue_at
        inc queue_at
        inc _strip_cell_x
        lda _strip_cell_x
        and #STRIP_CELLS - 1
        bne cell
        lda palettes
        jmp queue_palettes

not_grass:
        bmi building
        ldx #FLAG
        cmp #TERRAIN_COVERED | CELL_FLAGGED
        beq special
        ldx #LAID_MINE
        cmp #CELL_LAID_MINE
        beq special
        and #CELL_TERRAIN_MASK
        cmp #TERRAIN_COVERED
        bne terrain
        lda in_reach
        lsr
        bcc wild
        lda (row_scatter),y
        and #2
        asl
        asl
        .assert ROW_CELLS = 8, error, "the variant is shifted to the wrong row"
        adc #COVERED
        adc biome
        tax
special:
        jsr draw_look
        jmp next

        ; Whichever palette is returned, the remembered one takes its place.
wild:   FIND_SCENERY
        lda wilds,x
        tax
        bpl special
        eor #OF_WORLD
        ora half_offset
        tay
        ldx queue_at
        COPY_PAIR _world_sheet
        jmp next

terrain:
        tax
        lda _terrain_palettes,x
feature:
        sta palette
        lda (own_cells),y
        and #CELL_BITS
        jsr draw_feature
        lda palette
        jmp next

building:
        jsr building_palette
        ldy building_kind,x
        cpy #BUILDING_MONUMENT
        bne :+
        lda #LAND_PALETTE
:       ldy _strip_cell_x
        bpl feature
.endproc
