; What the parts of the text's code share. docs/text.md explains phrases.

; The TextLine of text.h.
.struct TextLine
        address      .addr
        columns      .byte
        first_unsent .byte
        characters   .byte 60
.endstruct

UNSENT = $80                    ; set on a column whose tile is out of date

FIRST_GLYPH = ' '
GLYPHS = 96
GLYPH_ROWS = 6

; As in options.h, whose first member is the font.
FONT_HOUSE = 0
FONT_WIDE = 2
.global _options
chosen_font = _options

.globalzp _text_line            ; the line the pen is on
.globalzp text_characters       ; its characters
.globalzp text_columns          ; and how many it has

.global text_settle, phrase_start, phrase_end, next_phrase
.global open_tile, draw_narrow, wide_step, wide_column, wide_starts

NOWHERE = $FF                   ; as a column

; While a line is being sent.
.include "zeropage.inc"
send_column = tmp2              ; the tile's first
send_effort = tmp1              ; what is left, in narrow tiles; may fall below zero

; In: X = character. Out: A = its width in the wide font.
.macro WIDE_GLYPH_WIDTH
        lda wide_starts + 1 - FIRST_GLYPH,x
        sec
        sbc wide_starts - FIRST_GLYPH,x
.endmacro

; In: X = character. Out: A = pixels, plus its width and the gap after it; carry set on overflow.
.macro ADD_WIDE_GLYPH pixels
        WIDE_GLYPH_WIDTH
        sec
        adc pixels
.endmacro
