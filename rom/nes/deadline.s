; The frame's deadline. deadline.h describes it.

.include "nes/hardware.inc"

.export _deadline_start, _deadline_ahead
.importzp _region

FASTEST_RATE = $0F              ; 432 cycles a byte, and 400 on PAL
SAMPLES      = $C000
SAMPLE_ALIGN = 64
LENGTH_UNIT  = 16               ; a sample is so many bytes times its length, and one more
NTSC_LENGTH  = 3                ; 21,000 cycles of 29,780
PAL_LENGTH   = 4                ; 26,000 of 33,247, and 28,000 of the Dendy's 35,464

.segment "SILENCE"
silence: .res PAL_LENGTH * LENGTH_UNIT + 1, 0   ; zeros hold the channel at its lowest level

.code

; void deadline_start(void). Clobbers A, X. 45 cycles.
.proc _deadline_start
        lda #FASTEST_RATE
        sta DMC_CONTROL
        lda #<((silence - SAMPLES) / SAMPLE_ALIGN)
        sta DMC_START
        ldx #NTSC_LENGTH
        lda _region
        beq :+
        ldx #PAL_LENGTH
:       stx DMC_LENGTH
        lda #APU_VOICES | APU_DMC
        sta APU_ENABLE
        rts
.endproc

; uint8_t deadline_ahead(void). 20 cycles.
.proc _deadline_ahead
        ldx #0
        lda APU_ENABLE
        and #APU_DMC
        rts
.endproc
