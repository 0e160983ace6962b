; See curtain.h. All clobber A, X, Y and cc65's temporaries.

.include "nes/vram.inc"
.include "screens/command/words/curtain.inc"
.include "ui/text.inc"

.export _curtain_measure, _curtain_lower, _curtain_lift
.exportzp _curtain_end

ROW_TILES = 32

; The even columns of the first and last unsent tiles. The first is NOWHERE if there are none.
first = ptr1
last  = ptr1 + 1

.segment "COMMAND_RAM"
curtain_start: .res 1
.zeropage
_curtain_end:  .res 1

.segment "COMMAND_WORDS"

first_tiles:
        .repeat BAR_LINES_IN_ALL, line
        .byte line * TEXT_ALL_TILES
        .endrepeat

; A line begins after its bar's left end.
UPPER = VIEW_BAR_ROW * ROW_TILES + 1
LOWER = UPPER + ROW_TILES
.define PLACES VRAM_NAMETABLE_0 + UPPER, VRAM_NAMETABLE_0 + LOWER, VRAM_NAMETABLE_1 + UPPER, VRAM_NAMETABLE_1 + LOWER
places_low:  .lobytes PLACES
places_high: .hibytes PLACES

; uint8_t curtain_measure(uint8_t first_column). Up to 1,000 cycles.
.proc _curtain_measure
least = tmp1
        sta least
        lda #NOWHERE
        sta first
        ldx #0
        ldy text_columns
tile:   dey
        lda (text_characters),y
        dey
        ora (text_characters),y
        bpl next
        inx
        cpy least
        bcc next
        bit first
        sty first
        bpl next
        sty last
next:   tya
        bne tile
        txa
        ldx #0
        rts
.endproc

; void curtain_lower(uint8_t line)
.proc _curtain_lower
least = tmp1                    ; as curtain_measure left it
        tax
        ldy first
        bmi done
        iny
        jsr phrase_start
        cpy least
        bcs :+
        ldy least
:       tya
        lsr
        ldy _curtain_end
        beq :+
        cmp curtain_start
        bcs :++
:       sta curtain_start

:       ldy last
        iny
        jsr phrase_end
        iny
        tya
        lsr
        cmp _curtain_end
        bcc :+
        sta _curtain_end

:       txa
        and #1
        ora #BAR_BLANK_TILE
        .assert BAR_BLANK_TILE .mod 2 = 0, error
        jsr open_row
blank:  sta _vram_queue,x
        inx
        dey
        bne blank
done:   rts
.endproc

; void curtain_lift(uint8_t line)
.proc _curtain_lift
        tax
        lda first_tiles,x
        clc
        adc curtain_start
        jsr open_row
        clc
show:   sta _vram_queue,x
        adc #1
        inx
        dey
        bne show
        sty _curtain_end
        rts
.endproc

; Opens a packet for the curtain's tiles. In: X = line. Out: X = its index, Y = its length. Keeps A.
.proc open_row
length = tmp1
        pha
        lda places_low,x
        clc
        adc curtain_start
        sta packet_address
        lda places_high,x
        sta packet_address+1
        lda _curtain_end
        sec
        sbc curtain_start
        sta length
        jsr open_packet
        ldy length
        pla
        rts
.endproc
