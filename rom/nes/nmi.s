; The vertical blank: sprites, the VRAM queue and scroll, then sound while the picture starts.

.include "nes/hardware.inc"
.include "nes/frame.inc"

.export nmi, start_sound
.import drain_queue, set_bank, sound_init, sound_update, _oam
.importzp current_bank

.ifdef BOARD_UNROM
.export irq
.else
.import swap_bands, start_bands
.importzp mapper_select
.endif

.code

; In: nothing. Clobbers nothing.
.proc nmi
        pha
        txa
        pha
        tya
        pha

        lda frame_ready
        beq scroll_set                  ; a late frame shows the last picture again
        bpl drain
        lda #0
        sta OAMADDR
        lda #>_oam
        sta OAMDMA
        lda picture_mask
        sta shown_mask
.ifndef BOARD_UNROM
        jsr swap_bands
.endif
drain:  jsr drain_queue
        lda _scroll_x
        sta PPUSCROLL
        lda _scroll_y
        sta PPUSCROLL
        lda _scroll_x+1
        and #1
        ora #CTRL_NORMAL
        sta PPUCTRL
        lda shown_mask
        sta PPUMASK
        lda #0
        sta frame_ready
scroll_set:
        inc nmi_count

.ifndef BOARD_UNROM
        jsr start_bands
        cli                             ; the first band may begin before sound is done
        lda mapper_select
        pha
.endif
        lda current_bank
        pha
        lda #<.bank(sound_update)
        jsr set_bank
        jsr sound_update
        pla
        jsr set_bank
.ifndef BOARD_UNROM
        pla
        sta mapper_select
        sta MAPPER_SELECT
.endif

        pla
        tay
        pla
        tax
        pla
.endproc
.ifdef BOARD_UNROM
irq:
.endif
        rti

; In: NMI off. Out: the sound bank is mapped. Clobbers A, X, Y.
.proc start_sound
        lda #<.bank(sound_init)
        jsr set_bank
        jmp sound_init
.endproc
