; Changes the colours of background tiles in place, and dims them.

.include "nes/hardware.inc"
.include "nes/vram.inc"
.include "zeropage.inc"

.export _vram_recolour
.import popa

PLANE_BYTES = 8

.code

; void vram_recolour(uint8_t tiles, uint8_t colours). Clobbers A, X, Y and the C temporaries.
; 1,400 cycles a tile.
.proc _vram_recolour
address = ptr1
left    = tmp1
colours = tmp2
plane   = tmp3                  ; `colours`, shifted to put this plane's bit for colour 1 lowest
pixels  = tmp4
low     = _vram_queue           ; empty while the picture is off
high    = low + PLANE_BYTES
        sta colours
        jsr popa
        sta left
        jsr flush_queue
        lda #0
        sta address
        sta address+1
tile:   jsr seek
        lda PPUDATA                     ; reads lag by one
        ldx #0
:       lda PPUDATA
        sta low,x
        inx
        cpx #2 * PLANE_BYTES
        bne :-
        jsr seek
        lda colours
        jsr write_plane
        lda colours
        lsr
        jsr write_plane
        lda address
        clc
        adc #2 * PLANE_BYTES
        sta address
        bcc :+
        inc address+1
:       dec left
        bne tile
        rts

seek:   lda address+1
        sta PPUADDR
        lda address
        sta PPUADDR
        rts

write_plane:
        sta plane
        ldx #0
row:    lda #%000001
        and plane
        beq :+
        lda high,x
        eor #$FF
        and low,x
:       sta pixels
        lda #%000100
        and plane
        beq :+
        lda low,x
        eor #$FF
        and high,x
:       ora pixels
        sta pixels
        lda #%010000
        and plane
        beq :+
        lda low,x
        and high,x
:       ora pixels
        and row_masks,x
        sta PPUDATA
        inx
        cpx #PLANE_BYTES
        bne row
        rts
.endproc

row_masks: .byte $FF,0,$FF,0,$FF,0,$FF,0
