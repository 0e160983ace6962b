; Undo's stash on the board that has no RAM for it: the nametable that is out of sight.
; rules/siege/stash.h describes the calls. Both need the picture on and at rest.

.ifdef BOARD_UNROM

.include "nes/frame.inc"
.include "nes/stash.inc"
.include "nes/vram.inc"

.export _stash_open, _stash_fetch
.import _stash_at, _frame_end, vram_read_entry

NAMETABLE_ATTRIBUTES = $23C0
SECOND_NAMETABLE = $0400
STASH_START = NAMETABLE_ATTRIBUTES - STASH_NAMETABLE_ROWS * STASH_ROW
.assert STASH_ROW = VRAM_LONGEST_PACKET, error, "a row of the stash is one packet"

.code

; In: A = length, stash_at. Out: X = index of the packet's bytes. Clobbers A, Y. 120 cycles.
.proc open_stash_packet
        tay
        lda _stash_at
        clc
        adc #<STASH_START
        sta packet_address
        lda _stash_at+1
        adc #>STASH_START
        ldx _scroll_x+1
        bne :+
        ora #>SECOND_NAMETABLE
:       sta packet_address+1
        tya
        jmp open_packet
.endproc

; uint8_t *stash_open(uint8_t length)
.proc _stash_open
        jsr open_stash_packet
        txa
        ldx #>_vram_queue
        rts
.endproc

; uint8_t *stash_fetch(void). Reading is slow, so it has a vertical blank to itself.
.proc _stash_fetch
        lda _vram_room
        cmp #VRAM_CAPACITY
        beq :+
        jsr _frame_end
:       lda #0
        jsr open_stash_packet
        lda #<vram_read_entry
        sta _vram_queue-VRAM_HEADER,x
        jsr _frame_end
        lda #VRAM_READ_INDEX
        ldx #>_vram_queue
        rts
.endproc

.endif
