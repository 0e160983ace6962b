; Goes to the edge of every limit and over none.
; passes: --region ntsc --ppu new
; passes: --region ntsc --ppu old
; passes: --region pal --ppu new
; passes: --region pal --ppu old
; passes: --region dendy --ppu new
; passes: --region dendy --ppu old
; prints: lag frames 0, CPU stack 72, C stack 64

.macro in_vblank
    lda #2
    sta OAM_DMA
    aim_at NAMETABLE
    spend 1680
    lda #$0D ; As a tile, not a colour.
    sta PPU_DATA
.endmacro

.macro in_frame
    .repeat 72
    pha
    .endrepeat
    .repeat 72
    pla
    .endrepeat
    lda #<__C_STACK_START__
    sta sp
    sta __CPU_STACK_START__ - 3
    lda #1
    sta bank_numbers + 1
    spend 26000
.endmacro

.segment "BANK0"
    .byte $A7, $02, $FF ; As data, not opcodes.

.include "cartridge.inc"
