; Steps envelopes. Instruments, drums and effects are all envelopes.

.include "nes/sound.inc"

.segment "ZEROPAGE"
voice_hold:      .res VOICE_COUNT   ; time left in this step; negative after the last one
voice_control:   .res VOICE_COUNT

.segment "BSS"
voice_pitch:     .res VOICE_COUNT   ; the top bit marks the last step
voice_note:      .res VOICE_COUNT   ; added to the pitch; stays 0 for drums and effects
voice_vibrato:   .res VOICE_COUNT   ; time until the vibrato, or 0 for none
voice_step_low:  .res VOICE_COUNT
voice_step_high: .res VOICE_COUNT

.segment "SOUND"

; Moves every voice on by a frame. Clobbers A, X, Y.
voices_advance:
    ldx #VOICE_COUNT - 1
@voice:
    lda voice_hold,x
    bpl @running
@next:
    dex
    bpl @voice
    rts

@running:
    sec
    sbc sound_frame_length
@count:
    sta voice_hold,x
    bpl @next
    lda voice_pitch,x
    bmi @next

    lda voice_step_high,x
    sta sound_pointer+1
    lda voice_step_low,x
    sta sound_pointer
    clc
    adc #STEP_SIZE
    sta voice_step_low,x
    bcc @read
    inc voice_step_high,x
@read:
    ldy #1
    lda (sound_pointer),y
    sta voice_pitch,x
    dey
    lda (sound_pointer),y
    sta voice_control,x
    and #STEP_TICKS
    lsr a
    lsr a
    lsr a
    lsr a
    tay
    lda step_lengths,y
    adc voice_hold,x            ; the shifts left the carry clear
    bmi @count                  ; at 50 Hz a frame can outlast a step
    sta voice_hold,x
    dex
    bpl @voice
    rts

step_lengths: .byte TICK_LENGTH, 2 * TICK_LENGTH, 3 * TICK_LENGTH, 4 * TICK_LENGTH
