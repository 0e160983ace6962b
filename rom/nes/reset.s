; Power-on and the reset button: nothing in RAM, VRAM or the mapper is trusted.

.include "nes/hardware.inc"
.include "nes/vram.inc"
.include "zeropage.inc"

.export reset
.export __STARTUP__ : absolute = 1      ; keeps the library's start-up code out
.import __C_STACK_START__, __C_STACK_SIZE__
.import _main, _sprites_begin, copydata, set_bank, measure_region, start_sound

C_STACK_TOP = __C_STACK_START__ + __C_STACK_SIZE__

.segment "RESET"

; In: nothing. Never returns.
.proc reset
        sei
        cld
        ldx #$FF
        txs
        inx
        stx PPUCTRL
        stx PPUMASK
        stx DMC_CONTROL
        stx APU_ENABLE
        lda #APU_FRAME_NO_IRQ
        sta APU_FRAME
.ifndef BOARD_UNROM
        .assert reset >= $E000, lderror, "RESET must lie above $E000, the only ROM an MMC3 maps at power-on"
        stx MAPPER_IRQ_OFF
        stx MAPPER_MIRRORING            ; vertical
        lda #MAPPER_RAM_ON
        sta MAPPER_RAM
        ldy #SELECT_CODE_8000 - 1
:       sty MAPPER_SELECT               ; also fixes $C000-$DFFF
        lda tile_banks,y
        sta MAPPER_DATA
        dey
        bpl :-
.endif

        ; The PPU ignores writes until its second vertical blank.
        bit PPUSTATUS
:       bit PPUSTATUS
        bpl :-
        txa
clear_ram:
        .repeat 8, page
        sta page << 8,x
        .endrepeat
        inx
        bne clear_ram
:       bit PPUSTATUS
        bpl :-

        ; The palette first, while still in the blank, so that no colour flashes.
        lda #$3F
        sta PPUADDR
        stx PPUADDR
        lda #$0F
        ldy #32
:       sta PPUDATA
        dey
        bne :-

        stx PPUADDR
        stx PPUADDR
        txa
        ldy #$28                        ; pages of tiles and both nametables
:       sta PPUDATA
        inx
        bne :-
        dey
        bne :-

        lda #<C_STACK_TOP
        sta sp
        lda #>C_STACK_TOP
        sta sp+1
        lda #0
        jsr set_bank
        lda #VRAM_CAPACITY
        sta _vram_room
        jsr copydata
        jsr _sprites_begin
        jsr start_sound
        bit PPUSTATUS
        lda #CTRL_NORMAL
        sta PPUCTRL
        jsr measure_region
        cli
        jmp _main
.endproc

.ifndef BOARD_UNROM
tile_banks:
        .byte 0, 2, 4, 5, 6, 7          ; the 8 KB of tile RAM in order
.endif
