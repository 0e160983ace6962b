; Puts a line's tiles in the nametable, or keeps them out of it while they are redrawn.

.include "nes/vram.inc"
.include "ui/text.inc"

.export _text_place, _text_reveal
.import popa, popax

tile = tmp1
step = tmp2

.code

; void text_reveal(uint16_t address, uint8_t blank_tile)
.proc _text_reveal
        sta tile
        lda text_columns
        lsr
        pha
        ldx #0
        ldy #TextLine::first_unsent
        lda (_text_line),y
        cmp text_columns
        bne fill

        ldy #TextLine::address
        lda (_text_line),y
        sta tile
        iny
        lda (_text_line),y
        ldy #4
:       lsr
        ror tile
        dey
        bne :-
        beq count_up
.endproc

; void text_place(uint16_t address, uint8_t first_tile, uint8_t tiles)
_text_place:
        pha
        jsr popa
        sta tile
count_up:
        ldx #1

; In: X = what each tile adds to the last; their count on the CPU stack, their address on C's.
.proc fill
        stx step
        jsr popax
        sta packet_address
        stx packet_address+1
        pla
        pha
        jsr open_packet
        pla
        tay
        lda tile
        clc
next:   sta _vram_queue,x
        adc step
        inx
        dey
        bne next
        rts
.endproc
