; Sends the palette to the PPU at the current brightness.

.include "nes/vram.inc"
.include "zeropage.inc"

.export queue_palette, _palette, _palette_brightness, _palette_changed

PALETTE_ADDRESS = $3F00
COLOURS = 32
SPRITE_BACKDROP = 16            ; the same PPU cell as entry 0
BLACK = $0F
BLACKER_THAN_BLACK = $0D        ; some televisions take it for a sync pulse

.bss
_palette:            .res COLOURS
_palette_brightness: .res 1
_palette_changed:    .res 1

.rodata
darkenings: .byte $40, $30, $20, $10, $00

.code

; Queues the palette if it has changed and fits. Clobbers A, X, Y, tmp1. 1,100 cycles if so.
.proc queue_palette
darkening = tmp1
        lda _palette_changed
        beq done
        lda _vram_room
        cmp #VRAM_HEADER + COLOURS
        bcc done
        lda _palette
        sta _palette+SPRITE_BACKDROP
        ldx _palette_brightness
        lda darkenings,x
        sta darkening
        lda #<PALETTE_ADDRESS
        sta packet_address
        lda #>PALETTE_ADDRESS
        sta packet_address+1
        lda #COLOURS
        jsr open_packet
        ldy #0
        sty _palette_changed
colour: lda _palette,y
        sec
        sbc darkening
        bcc black
        cmp #BLACKER_THAN_BLACK
        bne store
black:  lda #BLACK
store:  sta _vram_queue,x
        inx
        iny
        cpy #COLOURS
        bne colour
done:   rts
.endproc
