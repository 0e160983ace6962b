; Turns the changed columns of a TextLine into tile rows in the VRAM queue.

.include "nes/frame.inc"
.include "nes/vram.inc"
.include "ui/text.inc"

.export _text_send
.import set_bank
.importzp current_bank

TOP_ROW = 1
ALL_TILES = 30
BOUNDLESS_EFFORT = 127
FRAME_EFFORT = 18               ; six wide tiles, a quarter of a frame

FONT_HEAD = 2                   ; its width and height
SHARED_GLYPHS = 64              ; the two narrow fonts differ only in their small letters

.segment "NARROW_TEXT"
font:   .repeat GLYPH_ROWS, row
        .incbin "chr/fonts/house.font", FONT_HEAD + row * GLYPHS, SHARED_GLYPHS
        .incbin "chr/fonts/lower.font", FONT_HEAD + row * GLYPHS + SHARED_GLYPHS, GLYPHS - SHARED_GLYPHS
        .endrepeat

.code

; uint8_t text_send(uint8_t most_tiles)
.proc _text_send
        sta send_effort
        jsr text_settle
        lda chosen_font
        cmp #FONT_WIDE
        bne :+
        ldx #BOUNDLESS_EFFORT
        lda shown_mask
        beq grant
        ldx #FRAME_EFFORT
        lda send_effort
        cmp #ALL_TILES
        bcc :+
grant:  stx send_effort
:       lda current_bank
        pha
        lda #<.bank(wide_step)
        jsr set_bank
        jsr send_tiles
        tax
        pla
        jsr set_bank
        txa
        ldx #0
        rts
.endproc

.segment "NARROW_TEXT"

; Out: A = whether any are still waiting.
.proc send_tiles
        ldy #TextLine::first_unsent
        lda (_text_line),y
        and #$FE
        tay
        bpl test

pair:   lda (text_characters),y
        iny
        ora (text_characters),y
        bmi unsent
skip:   iny
test:   cpy text_columns
        bcc pair
stop:   tya
        ldy #TextLine::first_unsent
        sta (_text_line),y
        cmp text_columns
        lda #0
        rol
        eor #1
        rts

unsent: dey
        dec send_effort
        bmi stop
        lda shown_mask
        beq send
        lda _vram_room
        cmp #VRAM_HEADER + GLYPH_ROWS
        bcc stop
send:   sty send_column
        lda chosen_font
        cmp #FONT_WIDE
        beq wide
        jsr draw_narrow
        ldy send_column
        iny
        bne skip

wide:   jsr wide_step
        ldy send_column
        bpl pair
.endproc

left  = tmp3
right = tmp4

; Marks the tile at send_column as sent, and opens its packet.
; Out: X = index in the queue, tmp3 and tmp4 = its characters.
.proc open_tile
        ldy send_column
        lda (text_characters),y
        and #<~UNSENT
        sta (text_characters),y
        sta left
        iny
        lda (text_characters),y
        and #<~UNSENT
        sta (text_characters),y
        sta right

        ldx #0
        lda send_column
        asl
        asl
        asl
        bcc :+
        inx
        clc
:       ora #TOP_ROW
        ldy #TextLine::address
        adc (_text_line),y
        sta packet_address
        txa
        iny
        adc (_text_line),y
        sta packet_address+1
        lda #GLYPH_ROWS
        jmp open_packet
.endproc

.macro FOLD_TO_CAPITAL character
        lda character
        cmp #'z' + 1
        bcs :+
        sbc #'a' - 1
        bcc :+
        adc #'A' - 1
        sta character
:
.endmacro

; Queues the tile at send_column in a narrow font: the house's if that is chosen.
.proc draw_narrow
        jsr open_tile
        .assert FONT_HOUSE = 0, error
        lda chosen_font
        bne rows
        FOLD_TO_CAPITAL left
        FOLD_TO_CAPITAL right
rows:   .repeat ::GLYPH_ROWS, row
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
        rts
.endproc
