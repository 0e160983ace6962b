; The sound driver's entry points. Both need the SOUND bank switched in.

.include "nes/sound.inc"

.export sound_init, sound_update
.importzp _region

.segment "ZEROPAGE"
sound_pointer:      .res 2
sound_frame_length: .res 1      ; in 300ths of a second

.segment "SOUND"

; Silences the APU and turns its frame interrupt off. Clobbers A, X, Y.
sound_init:
    ldx #VOICE_COUNT - 1
@voice:
    silence_voice
    dex
    bpl @voice
    jmp mixer_init

; Plays one frame. Clobbers A, X, Y.
sound_update:
    ldx _region
    lda frame_lengths,x
    sta sound_frame_length
    jsr music_update
    jsr effects_update
    jsr voices_advance
    jmp mixer_update

; NTSC, PAL, Dendy.
frame_lengths: .byte 300 / 60, 300 / 50, 300 / 50
