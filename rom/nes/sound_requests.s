; The functions of sound.h. Each leaves single bytes for the driver, so NMI may interrupt them.

.include "nes/sound.inc"

.export _sound_play, _sound_mute, _music_play, _music_stop, _music_pause, _music_mute
.import score_channel_starts

.segment "BSS"
effect_request: .res CHANNEL_COUNT
song_request:   .res 1
music_paused:   .res 1
music_muted:    .res 1
effects_muted:  .res 1

.segment "CODE"

; Effects are numbered by channel and then by priority, so the weightier of two requests is known
; without the score's bank.
; In: A = effect. Clobbers X.
_sound_play:
    ldx #CHANNEL_COUNT
@channel:
    dex
    cmp score_channel_starts,x
    bcc @channel
    cmp effect_request,x
    bcc @outranked
    sta effect_request,x
@outranked:
    rts

; Clobbers A.
_music_stop:
    lda #NO_SONG
; In: A = song. Clobbers A.
_music_play:
    sta song_request
    lda #0
; In: A = nonzero to pause.
_music_pause:
    sta music_paused
    rts

; In: A = nonzero to mute.
_music_mute:
    sta music_muted
    rts

; In: A = nonzero to mute.
_sound_mute:
    sta effects_muted
    rts
