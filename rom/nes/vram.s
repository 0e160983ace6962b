; The VRAM queue. It lies under the CPU stack so that NMI can pull it at 8 cycles a byte.
; A packet is: where to enter the unrolled copy, PPUCTRL, address high, address low, bytes.

.include "nes/hardware.inc"
.include "nes/frame.inc"
.include "nes/vram.inc"
.include "zeropage.inc"

.export _vram_packet, _vram_write, _vram_fill, close_queue, drain_queue, vram_overflow
.import popa, popax

END_OF_QUEUE = 0

.segment "VRAM_QUEUE"
_vram_queue: .res VRAM_CAPACITY + 1
.assert _vram_queue = $0100, lderror, "VRAM_QUEUE must start the stack page"

.zeropage
_vram_room:     .res 1
packet_address: .res 2
copy_entry:     .res 2
packet_length:  .res 1

.segment "QUEUE_COPY"

; Sends the closed queue to the PPU. NMI only. Clobbers A, X, Y. 38 cycles a packet and 8 a byte.
.proc drain_queue
        lda #>copy_end
        sta copy_entry+1
        tsx
        txa
        ldx #$FF
        txs
        tax
        jmp copy_end
        .repeat ::VRAM_LONGEST_PACKET
        pla
        sta PPUDATA
        .endrepeat
copy_end:
        pla
        beq done
        sta copy_entry
        pla
        sta PPUCTRL
        pla
        sta PPUADDR
        pla
        sta PPUADDR
        jmp (copy_entry)
done:   txs
        lda #VRAM_CAPACITY
        sta _vram_room
        rts
.ifdef BOARD_UNROM
; A packet that enters here has no bytes, and reads instead. 520 cycles.
read:   lda PPUDATA                     ; the PPU answers one read late
        ldy #0
:       lda PPUDATA
        sta _vram_queue+VRAM_READ_INDEX,y
        iny
        cpy #VRAM_LONGEST_PACKET
        bne :-
        beq copy_end
.export vram_read_entry := read
.endif
        .assert >drain_queue = >*, lderror, "QUEUE_COPY must lie within one page"
.endproc

.code

; Marks the end of the queue. Out: X = its index. Clobbers A.
.proc close_queue
        lda #VRAM_CAPACITY
        sec
        sbc _vram_room
        tax
        lda #END_OF_QUEUE
        sta _vram_queue,x
        rts
.endproc

; Sends the queue at once. Only with the picture off. Clobbers A, X, Y.
; It cannot share drain_queue, since an NMI may come while the stack points into the queue.
.proc flush_queue
        jsr close_queue
        ldx #0
packet: lda #<drain_queue::copy_end
        ldy _vram_queue,x
        beq done
        sec
        sbc _vram_queue,x
        lsr
        lsr
        tay
        lda _vram_queue+1,x
        sta PPUCTRL
        lda _vram_queue+2,x
        sta PPUADDR
        lda _vram_queue+3,x
        sta PPUADDR
:       lda _vram_queue+VRAM_HEADER,x
        sta PPUDATA
        inx
        dey
        bne :-
        .repeat ::VRAM_HEADER
        inx
        .endrepeat
        bne packet
done:   lda #CTRL_NORMAL
        sta PPUCTRL
        lda #VRAM_CAPACITY
        sta _vram_room
        rts
.endproc

; uint8_t vram_packet(uint16_t address, uint8_t length)
.proc _vram_packet
        pha
        jsr popax
        sta packet_address
        stx packet_address+1
        pla
        jsr open_packet
        txa
        ldx #0
        rts
.endproc

; In: A = length, packet_address. Out: X = index of the packet's bytes. Clobbers A, Y. 83 cycles.
open_packet:
        sta packet_length
retry:  lda _vram_room
        tay
        sec
        sbc #VRAM_HEADER
        bcc full
        sbc packet_length
        bcc full
        sta _vram_room
        tya
        eor #$FF
        adc #VRAM_CAPACITY + VRAM_HEADER        ; with the carry: capacity - room + header
        tax
        lda packet_length
        asl
        asl
        eor #$FF
        adc #<(drain_queue::copy_end + 1)
        sta _vram_queue-4,x
        ldy #CTRL_NORMAL
        lda packet_address+1
        bpl :+
        ldy #CTRL_NORMAL | CTRL_STEP_DOWN
        and #$3F
:       sta _vram_queue-2,x
        tya
        sta _vram_queue-3,x
        lda packet_address
        sta _vram_queue-1,x
        rts

full:   jsr make_room
        jmp retry

; Empties the queue. Clobbers A, X, Y.
make_room:
        lda shown_mask
        bne vram_overflow
        jmp flush_queue
; The caller did not ask vram_room. Spend a frame rather than lose the packet.
vram_overflow:
        lda #READY_QUEUE
        jmp hand_over

; void vram_write(uint16_t address, const uint8_t *bytes, uint8_t length)
.proc _vram_write
bytes = ptr1
        pha
        jsr popax
        sta bytes
        stx bytes+1
        pla
        jsr _vram_packet
        tax
        ldy #0
:       lda (bytes),y
        sta _vram_queue,x
        inx
        iny
        cpy packet_length
        bne :-
        rts
.endproc

; void vram_fill(uint16_t address, uint8_t value, uint16_t count)
.proc _vram_fill
count = ptr1
value = tmp1
        sta count
        stx count+1
        jsr flush_queue
        jsr popa
        sta value
        jsr popax
        stx PPUADDR
        sta PPUADDR
        lda value
        ldy count+1
        ldx count
        beq pages
:       sta PPUDATA
        dex
        bne :-
pages:  dey
        bpl :-
        rts
.endproc

; void vram_read(uint16_t address, uint8_t *bytes, uint8_t length)
.export _vram_read
.proc _vram_read
bytes  = ptr1
length = tmp1
        sta length
        jsr flush_queue
        jsr popax
        sta bytes
        stx bytes+1
        jsr popax
        stx PPUADDR
        sta PPUADDR
        lda PPUDATA                     ; the PPU answers one read late
        ldy #0
:       lda PPUDATA
        sta (bytes),y
        iny
        cpy length
        bne :-
        rts
.endproc
