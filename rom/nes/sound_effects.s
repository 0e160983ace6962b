; Starts requested effects, unless a weightier one still has the channel.

.include "nes/sound.inc"

.import score_effect_low, score_effect_high, score_effect_priority

.segment "BSS"
playing_priority: .res CHANNEL_COUNT

.segment "SOUND"

; Clobbers A, X, Y.
effects_update:
    ldx #CHANNEL_COUNT - 1
@channel:
    ldy effect_request,x
    bne @requested
@next:
    dex
    bpl @channel
    rts

@requested:
    lda #0
    sta effect_request,x
    lda effects_muted
    bne @next
    lda voice_hold+EFFECT_VOICES,x
    asl a                       ; carry set: the voice is idle
    lda score_effect_priority-1,y   ; effects count from 1
    bcs @start
    cmp playing_priority,x
    bcc @next
@start:
    sta playing_priority,x
    start_voice EFFECT_VOICES, score_effect_low-1, score_effect_high-1
    bpl @next                   ; always
