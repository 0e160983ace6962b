; The night's palettes. darkness.h describes the calls; each clobbers A, X, Y, ptr1 and tmp1-tmp4.
; A block is the four cells of an attribute byte.

.include "nes/vram.inc"
.include "screens/siege/grid.inc"
.include "zeropage.inc"

.export _darkness_note, _darkness_queue_half, darkness_of_block
.import _looks_is_near, _stage_page

ATTRIBUTES = $23C0 + 8 * STAGE_TOP / 32
PLANE_ROW  = SIEGE_COLUMNS / 8

; The two bits of each level, in four blocks.
high       = ptr1
low        = ptr1+1
high_below = tmp2
low_below  = tmp3
left       = tmp1               ; blocks

.ifdef BOARD_UNROM
.segment "SIEGE_RAM"
.else
.segment "SIEGE_SCRATCH"
.endif
near: .res SIEGE_PLANE_BYTES    ; a plane of the cells that show anything but the backdrop

.code                           ; the competition cartridge's screen bank is full

.proc _darkness_note
        pha
        and #7
        sta tmp4
        pla
        pha
        jsr _looks_is_near
        beq :+
        lda #$FF
:       tay
        pla
        lsr
        lsr
        lsr
        tax
        tya
        eor near,x
        ldy tmp4
        and bits,y
        tay
        eor near,x
        sta near,x
        ldx #0
        tya
        rts
.endproc

.segment "SIEGE_SCREEN"

bits: .byte $80, $40, $20, $10, $08, $04, $02, $01

; The planes may be of two passes. This gives a level between the old and the new even so.
.macro LOAD_LEVELS offset, to_high, to_low
        lda light + SIEGE_PLANE_BYTES + offset,y
        and near + offset,y
        sta to_high
        ora light + offset,y
        eor to_high
        ora light + 2 * SIEGE_PLANE_BYTES + offset,y
        and near + offset,y
        sta to_low
.endmacro

; In: Y = a byte of the planes. Under the last row it reads past each, for cells off the screen.
.proc load_blocks
        LOAD_LEVELS 0, high, low
        LOAD_LEVELS PLANE_ROW, high_below, low_below
        rts
.endproc

; Out: A = the next block's attribute byte.
.macro TAKE_BLOCK
        .repeat 2, row
        .repeat 2
        asl low + row * (low_below - low)
        ror
        asl high + row * (high_below - high)
        ror
        .endrepeat
        .endrepeat
        eor #$FF
.endmacro

; In: A = a block's first cell. Out: A = its attribute byte. Keeps X.
.proc darkness_of_block
        pha
        lsr
        lsr
        lsr
        tay
        jsr load_blocks
        pla
        and #7
        tay
:       TAKE_BLOCK
        dey
        dey
        bpl :-
        rts
.endproc

.proc _darkness_queue_half
        pha
        tax
        lda half_addresses,x
        sta packet_address
        lda _stage_page
        asl
        asl
        ora #>ATTRIBUTES
        sta packet_address+1
        lda half_lengths,x
        sta left
        jsr open_packet
        pla
        beq :+
        lda #UPPER_ROWS * PLANE_ROW
:       tay
four:   jsr load_blocks
block:  TAKE_BLOCK
        sta _vram_queue,x
        inx
        dec left
        lda left
        and #3
        bne block
        iny
        tya
        lsr
        bcs :+
        iny                             ; over the lower row
        iny
:       lda left
        bne four
        rts
.endproc

UPPER_ROWS  = 8
UPPER_BYTES = UPPER_ROWS / 2 * 8
half_addresses: .lobytes ATTRIBUTES, ATTRIBUTES + UPPER_BYTES
half_lengths:   .byte UPPER_BYTES, (SIEGE_ROWS + 1) / 2 * 8 - UPPER_BYTES
