; See figures.h.

.include "nes/vram.inc"
.include "screens/command/words/figures.inc"
.include "ui/text.inc"

.export _figures_send, _figures_settle_store
.import _text_send, note_unsent
.importzp _band_line, _text_changes, changed_first, changed_end
.importzp wide_character, wide_drawn, wide_end

; The first columns of those stores' first tiles.
WOOD_START = WOOD_COLUMN & $FE
MEN_START  = MEN_COLUMN & $FE

; What _figures_send keeps on the CPU stack, indexed by the stack pointer.
column_before = $0101
room_before   = $0102
request       = $0103
RETURN_BYTES  = 2               ; which lie below those in a routine that it calls

.segment "COMMAND_WORDS"

store_starts: .byte 0, WOOD_START, MEN_START, PROMPT_COLUMN
STORES = * - store_starts - 1

; void figures_settle_store(void), in place of text_settle. Clobbers A, X, Y.
.proc _figures_settle_store
        lda changed_end
        beq done
        lda chosen_font
        cmp #FONT_WIDE
        bne settled
        ldx #STORES
        lda changed_first
find:   dex
        cmp store_starts,x
        bcc find
        ldy store_starts,x
        jsr note_unsent
        ldy store_starts,x
mark:   lda (text_characters),y
        ora #UNSENT
        sta (text_characters),y
        iny
        tya
        cmp store_starts+1,x
        bcc mark
        lda #NOWHERE
        sta wide_column
settled:
        lda #0
        sta changed_end
        sta _text_changes
done:   rts
.endproc

; The rest lives in the text's bank, which saves a far call for every tile.
.segment "WIDE_TEXT"

; uint8_t figures_send(uint8_t most_tiles). Clobbers what C may.
.proc _figures_send
        pha
        tax
        lda _vram_room
        pha
        ldy #TextLine::first_unsent
        lda (_text_line),y
        and #$FE
        pha
        txa
        and #<~FIGURES_WITH_STORES
        jsr _text_send
        tay
        beq done
        tsx
        lda _vram_room
        cmp room_before,x
        beq :+
        jsr finish
        bcc :+
        jsr take_back
:       ldy #1
done:   pla
        pla
        pla
        tya
        ldx #0
        rts
.endproc

; Sends tiles until the line may be left. Out: carry set if there was no time or room.
.proc finish
        ldy #TextLine::first_unsent
        lda (_text_line),y
        sta send_column
next:   tsx
        lda request + RETURN_BYTES,x
        jsr test_inside
        bcc done
        ldy send_column
        lda (text_characters),y
        iny
        ora (text_characters),y
        bpl sent
        lda _band_line
        cmp #VIEW_LAST_LINE
        bcs done
        lda #TEXT_TILE_COST - 1
        cmp _vram_room
        bcs done
        jsr draw_tile
sent:   inc send_column
        inc send_column
        lda send_column
        ldy #TextLine::first_unsent
        sta (_text_line),y
        cmp text_columns
        bcc next
        clc
done:   rts
.endproc

; A wide one has been measured, as test_inside found.
.proc draw_tile
        lda chosen_font
        cmp #FONT_WIDE
        bne :+
        jmp wide_step
:       jmp draw_narrow
.endproc

; In: N = whether the line has stores. Out: carry set if the tile at send_column goes on with the
; store or the figure of the tile before it.
.proc test_inside
        php
        ldy send_column
        ldx chosen_font
        cpx #FONT_WIDE
        bne :+
        cpy wide_column
        beq :+
        plp
outside:
        clc
        rts

:       plp
        bpl figure
        cpy #PROMPT_COLUMN
        bcs figure
        cpy #WOOD_START
        beq outside
        cpy #MEN_START
        beq outside
inside: sec
        rts

figure: cpx #FONT_WIDE
        beq wide
        jsr test_figure
        bcs previous
        rts
wide:   ldy wide_character
        cpy wide_end
        bcs outside
        jsr test_figure
        bcc outside
        lda wide_drawn
        bmi outside
        bne inside
previous:
        dey
.endproc                                ; falls through

; In: Y = column. Out: carry set if it holds part of a figure, such as 120, 3/8 or 1:05.
.proc test_figure
        .assert '/' + 1 = '0' && '9' + 1 = ':', error, "the marks are no longer round the digits"
        lda (text_characters),y
        and #<~UNSENT
        cmp #':' + 1
        bcs other
        cmp #'/'
        rts
other:  clc
        rts
.endproc

; Unqueues all that this call has queued, and leaves it for another frame.
.proc take_back
        tsx
        lda room_before + RETURN_BYTES,x
        sta _vram_room
        lda column_before + RETURN_BYTES,x
        ldy #TextLine::first_unsent
        sta (_text_line),y
        tay
mark:   lda (text_characters),y
        ora #UNSENT
        sta (text_characters),y
        iny
        iny
        cpy send_column
        bcc mark
        lda #NOWHERE
        sta wide_column
        rts
.endproc
