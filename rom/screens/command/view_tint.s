; Chooses the palettes of strips of map.

.include "nes/vram.inc"
.include "screens/command/view_strip.inc"

.export tint_strips, queue_attributes, queue_palettes, building_palette
.import _terrain_palettes, _ring_tint_budget
.importzp _ring_strip_turn

palettes   = _strip_cell_x      ; two bits a cell, the first lowest
left       = kind
right      = look
ring_strip = tmp1

.segment "COMMAND_SCREEN"

; By four cells' bits of sight: the remembered palette for each that lacks it.
remembered:
        .repeat 16, sight
        .byte <~((sight & 1) * $03 | (sight & 2) * $06 | (sight & 4) * $0C | (sight & 8) * $18)
        .endrepeat

; Renews the palettes of strips of one row while that budget lasts, and takes them from strips_due.
; A mine's light must go with the sight of it, so a strip with a mine is left to be drawn.
; So is any of Frontier's, whose palettes are chosen with their tiles.
; In: strips_due, _strip_cell_y, and an even _strip_nametable_row. 450 cycles a strip.
.proc tint_strips
        jsr point_at_own_row
next:   lda _ring_tint_budget
        beq done
        lda _vram_room
        cmp #STRIP_QUEUE_BYTES
        bcc done
        dec _ring_tint_budget
        jsr find_strip
        bit map_options
        bmi redraw
        tya
        asl
        asl
        tay
        ldx #STRIP_CELLS
cell:   lda (own_cells),y
        and #CELL_IS_BUILDING | (CELL_SLOT_MASK & ~(MAX_MINES - 1))
        cmp #CELL_IS_BUILDING | FIRST_MINE_SLOT
        beq redraw
        iny
        dex
        bne cell
        jsr queue_attributes
tinted: STRIP_DONE
        bne next
done:   rts

redraw: ldy strip
        ldx _strip_nametable_row
        .repeat 2, half
        lda strip_bits,y
        ora undrawn + half,x
        sta undrawn + half,x
        .endrepeat
        bne tinted
.endproc

; In: A = a building's cell. Out: A = its palette. Clobbers X.
; A plan is blue for either side, and the mines come before the second side's slots.
.proc building_palette
        and #CELL_SLOT_MASK
        tax
        lda building_stage,x
        beq indigo
        lda #VERMILION_PALETTE
        cpx #FIRST_MINE_SLOT
        bcs done
indigo: lda #INDIGO_PALETTE
done:   rts
.endproc

; Chooses the strip's palettes, and goes on as queue_palettes. In: strip, plane, own_cells.
.proc queue_attributes
        ldx plane
        FOG_OF_STRIP fog_sight
        beq queue_palettes
        lda strip
        asl
        asl
        ora #STRIP_CELLS - 1
        tay
        bne cell
building:
        jsr building_palette
        jmp add
cell:   lda (own_cells),y
        bmi building
        and #CELL_TERRAIN_MASK
        tax
        lda _terrain_palettes,x
add:    asl palettes
        asl palettes
        ora palettes
        sta palettes
        tya
        dey
        and #STRIP_CELLS - 1
        bne cell
        lda palettes
.endproc

; Merges the strip's palettes into its two attribute bytes, and queues them if they differ.
; In: A = the palettes as they would be in sight; strip, plane. Clobbers A, X, Y, tmp1.
.proc queue_palettes
        sta palettes
        lda _strip_nametable_row
        and #$FE
        tax
        ldy strip
        lda strip_bits,y
        eor #ALL_STRIPS
        and untinted,x
        sta untinted,x

        ldx plane
        FOG_OF_STRIP fog_sight
        tax
        lda remembered,x
        ora palettes
        sta palettes

        lda strip
        clc
        adc _ring_strip_turn
        and #7
        sta ring_strip
        lda _strip_nametable_row
        and #$1C
        asl
        ora ring_strip
        asl
        tay
        lda _strip_nametable_row
        and #2
        bne lower_cells
        lda palettes
        sta left
        lsr
        lsr
        lsr
        lsr
        ldx #$0F
        bne compare
lower_cells:
        lda palettes
        asl
        asl
        asl
        asl
        sta left
        lda palettes
        ldx #$F0

        ; From here left and right are the bits that must flip.
compare:
        stx shape
        eor attributes+1,y
        and shape
        sta right
        lda left
        eor attributes,y
        and shape
        sta left
        ora right
        beq done

        lda left
        eor attributes,y
        sta attributes,y
        sta left
        lda right
        eor attributes+1,y
        sta attributes+1,y
        sta right
        tya
        and #$06
        sta packet_address
        tya
        lsr
        and #$38
        ora packet_address
        ora #$C0
        sta packet_address
        lda ring_strip
        and #4
        ora #$23
        sta packet_address+1
        lda #2
        jsr open_packet
        lda left
        sta _vram_queue,x
        lda right
        sta _vram_queue+1,x
done:   rts
.endproc
