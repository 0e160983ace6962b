; The DMA starts in time but does not end in time.
; fails: --region ntsc: OAM write while the picture is drawn
; fails: --region pal: OAM write after the first 20 lines of vblank

.macro in_vblank
    spend 1900
    lda #2
    sta OAM_DMA
.endmacro

.include "cartridge.inc"
