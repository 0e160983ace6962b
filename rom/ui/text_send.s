; Turns the changed characters of a TextLine into tile rows in the VRAM queue.

.include "nes/frame.inc"
.include "nes/vram.inc"
.include "ui/text.inc"
.include "zeropage.inc"

.export _text_send

GLYPHS = 96
FIRST_GLYPH = ' '
GLYPH_ROWS = 6
TOP_ROW = 1

.rodata
font:   .incbin "chr/fonts/house.font", 2       ; without its width and height
.assert * - font = GLYPHS * GLYPH_ROWS, error, "chr/fonts/house.png must have cells of 4x6 pixels"

.code

; uint8_t text_send(uint8_t most_tiles)
.proc _text_send
tiles_left = tmp1
column     = tmp2
left       = tmp3
right      = tmp4
        sta tiles_left
        ldy #TextLine::first_unsent
        lda (_text_line),y
        and #$FE
        tay
        bpl test

pair:   lda (text_characters),y
        iny
        ora (text_characters),y
        bmi unsent
        iny
test:   cpy text_columns
        bcc pair
stop:   tya
        ldy #TextLine::first_unsent
        sta (_text_line),y
        cmp text_columns
        lda #0
        tax
        rol
        eor #1
        rts

unsent: dey
        lda tiles_left
        beq stop
        lda shown_mask
        beq send
        lda _vram_room
        cmp #VRAM_HEADER + GLYPH_ROWS
        bcc stop
send:   dec tiles_left
        lda (text_characters),y
        and #<~UNSENT
        sta (text_characters),y
        sta left
        iny
        lda (text_characters),y
        and #<~UNSENT
        sta (text_characters),y
        sta right
        sty column

        ; The odd column times 8 is the tile's offset plus 8.
        ldx #0
        tya
        asl
        asl
        asl
        bcc :+
        inx
:       sec
        sbc #8 - TOP_ROW
        clc
        ldy #TextLine::address
        adc (_text_line),y
        sta packet_address
        txa
        iny
        adc (_text_line),y
        sta packet_address+1
        lda #GLYPH_ROWS
        jsr open_packet

        .repeat ::GLYPH_ROWS, row
        ldy right
        lda font + row * GLYPHS - FIRST_GLYPH,y
        lsr
        lsr
        lsr
        lsr
        ldy left
        ora font + row * GLYPHS - FIRST_GLYPH,y
        sta _vram_queue+row,x
        .endrepeat
        ldy column
        iny
        jmp test
.endproc
