; The scanline IRQ. It comes one line early and counts cycles, so that every write which
; shows falls in the horizontal blank. The program fills one list while the IRQ reads the other.

.include "nes/hardware.inc"
.include "nes/frame.inc"

.export irq, swap_bands, start_bands, _bands_begin, _band_add
.exportzp _band_kind, _band_x, _band_y, _band_line
.importzp mapper_select

LIST = 9                        ; the top margin and eight bands
WORLD_TILES = 0                 ; in the mapper's 1 KB units
NOTE_TILES = 4
BAR_TILES = 6
IRQ_LEAD = 2                    ; a band's IRQ comes at the end of the line two above it
NEXT_LINE = <(1 - IRQ_LEAD)     ; the wait before a band too close for an IRQ of its own
NO_MORE = <(0 - IRQ_LEAD)

.segment "BAND_RAM"
; The four scroll writes, in order.
nametables: .res 2 * LIST
rows:       .res 2 * LIST
columns:    .res 2 * LIST
addresses:  .res 2 * LIST
tile_banks: .res 2 * LIST
masks:      .res 2 * LIST
waits:      .res 2 * LIST       ; the mapper's count until the next band
lines:      .res 2 * LIST
.assert >nametables = >*, lderror, "BAND_RAM must lie within one page, or the IRQ runs late"

.zeropage
_band_kind:   .res 1
_band_x:      .res 2
_band_y:      .res 1
_band_line:   .res 1
shown_list:   .res 1            ; 0 or LIST
next_list:    .res 1
splitting:    .res 1            ; whether the shown list has bands
bands_added:  .res 1
filling:      .res 1            ; the last entry written
last_line:    .res 1
band_due:     .res 1            ; the IRQ's next entry
due_column:   .res 1
due_mask:     .res 1

.rodata
; By BAND_ kind. A margin leaves sprites on, or the mapper would stop counting lines.
kind_masks: .byte MASK_SPRITES, MASK_BOTH, MASK_BACKGROUND, MASK_BACKGROUND
kind_tiles: .byte WORLD_TILES, WORLD_TILES, BAR_TILES, NOTE_TILES

.code

; void bands_begin(void)
.proc _bands_begin
        lda shown_list
        eor #LIST
        sta next_list
        sta filling
        lda #0
        sta bands_added
        lda #$FF                        ; the mapper counts the line before line 0 too
        sta last_line
        rts
.endproc

; void band_add(uint8_t first_line). 130 cycles.
.proc _band_add
        ldx filling
        tay
        sec
        sbc last_line
        sec
        sbc #IRQ_LEAD
        sta waits,x
        sty last_line
        inx
        stx filling
        inc bands_added
        tya
        sta lines,x
        lda #NO_MORE
        sta waits,x

        ldy _band_kind
        lda kind_masks,y
        sta masks,x
        lda kind_tiles,y
        sta tile_banks,x
        lda _band_x+1
        and #1
        asl
        asl
        sta nametables,x
        lda _band_x
        sta columns,x
        lsr
        lsr
        lsr
        sta addresses,x
        lda _band_y
        sta rows,x
        and #$38
        asl
        asl
        ora addresses,x
        sta addresses,x
        rts
.endproc

; Shows the list last built. NMI only. Clobbers A.
.proc swap_bands
        lda next_list
        sta shown_list
        lda bands_added
        sta splitting
        rts
.endproc

; Begins the top margin and arms the first IRQ. NMI only. Clobbers A, X.
.proc start_bands
        sta MAPPER_IRQ_OFF
        lda #0
        sta _band_line
        lda splitting
        beq done
        lda shown_mask
        beq done
        lda #MASK_SPRITES
        sta PPUMASK
        ldx shown_list
        lda waits,x
        sta MAPPER_IRQ_LATCH
        sta MAPPER_IRQ_RELOAD
        sta MAPPER_IRQ_ON
        inx
        stx band_due
done:   rts
.endproc

.segment "SCANLINE_IRQ"

; Raised at dot 260. The column is written 121 cycles later, give or take 4 (114 on PAL), which is
; near dot 282 of the next line. Clobbers nothing.
.proc irq
        pha
        txa
        pha
        tya
        pha
        sta MAPPER_IRQ_OFF
        php                             ; 7 cycles
        plp

        ; One turn takes one line: 114 cycles, or 107 on PAL.
band:   ldx band_due
        lda #SELECT_TILES_0000
        sta MAPPER_SELECT
        lda nametables,x
        sta PPUADDR
        lda rows,x
        sta PPUSCROLL
        lda masks,x
        sta due_mask
        lda columns,x
        sta due_column
        ldy addresses,x
        lda _region
        lsr
        bcs on_time                     ; PAL
        .repeat 4
        nop
        .endrepeat
on_time:
        php                             ; 13 cycles
        plp
        nop
        nop
        nop
        lda tile_banks,x
        ldx due_column
        sta MAPPER_DATA
        stx PPUSCROLL
        sty PPUADDR
        lda due_mask
        sta PPUMASK

        ldx band_due
        inc band_due
        lda waits,x
        cmp #NEXT_LINE
        beq band
        .assert >band = >*, lderror, "SCANLINE_IRQ crosses a page: move it in the linker config"

        cmp #NO_MORE
        beq done
        sta MAPPER_IRQ_LATCH
        sta MAPPER_IRQ_RELOAD
        sta MAPPER_IRQ_ON
done:   lda lines,x
        sta _band_line
        lda mapper_select
        sta MAPPER_SELECT
        pla
        tay
        pla
        tax
        pla
        rti
.endproc
