; Reads both pads. No sample is playing by now (see deadline.h), so one read is enough.

.include "nes/hardware.inc"
.include "zeropage.inc"

.export read_pads
.exportzp _pad_held, _pad_pressed

UP_AND_LEFT = $0A               ; each is one bit above its opposite

.zeropage
_pad_held:    .res 2
_pad_pressed: .res 2

.code

; Out: _pad_held, _pad_pressed. Clobbers A, X, tmp1, tmp2. 380 cycles.
.proc read_pads
buttons = tmp1
opposed = tmp2
        ldx #1
        stx PAD_PORT
        lda #0
        sta PAD_PORT
pad:    lda #1                          ; falls into the carry after eight reads
        sta buttons
:       lda PAD_PORT,x
        and #$03                        ; a Famicom's plug-in pad answers on bit 1
        cmp #1
        rol buttons
        bcc :-

        lda buttons
        asl
        and buttons
        and #UP_AND_LEFT
        sta opposed
        lsr
        ora opposed
        eor buttons
        sta buttons

        eor _pad_held,x
        and buttons
        sta _pad_pressed,x
        lda buttons
        sta _pad_held,x
        dex
        bpl pad
        rts
.endproc
