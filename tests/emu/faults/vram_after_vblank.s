; Overruns vblank by a few cycles. PAL has time to spare.
; fails: --region ntsc --ppu new: VRAM write while the picture is drawn (line -1)
; fails: --region ntsc --ppu old: VRAM write while the picture is drawn (line -1)
; fails: --region dendy --ppu new: VRAM write while the picture is drawn (line -1)
; fails: --region dendy --ppu old: VRAM write while the picture is drawn (line -1)
; passes: --region pal

.macro in_vblank
    aim_at NAMETABLE
    spend 2240
    sta PPU_DATA
.endmacro

.include "cartridge.inc"
