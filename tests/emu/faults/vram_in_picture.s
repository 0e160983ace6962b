; fails: --region ntsc: VRAM write while the picture is drawn (line 67)
; fails: --region pal --ppu new: VRAM write while the picture is drawn (line 23)
; fails: --region pal --ppu old: VRAM write while the picture is drawn (line 23)

.macro in_frame
    spend 10000
    sta PPU_DATA
.endmacro

.include "cartridge.inc"
