; Shared by the parts of the sound driver. docs/music.md describes the score's bytes.

CHANNEL_COUNT = 4
TRIANGLE_CHANNEL = 2
NOISE_CHANNEL = 3

; A voice plays one envelope. Each channel has two: the music's, then the effect's.
EFFECT_VOICES = CHANNEL_COUNT
VOICE_COUNT = 2 * CHANNEL_COUNT
VOICE_IDLE = $FF

; Envelopes count in 300ths of a second, which divide both a 60 Hz and a 50 Hz frame.
TICK_LENGTH = 5

; An envelope step is a control byte and a pitch byte.
STEP_SIZE = 2
STEP_VOLUME = %00001111
STEP_TICKS = %00110000
STEP_METALLIC = %10000000
STEP_PITCH = %01111111

NO_SONG = $FF

.globalzp sound_pointer, sound_frame_length, voice_hold, voice_control
.global voice_pitch, voice_note, voice_vibrato, voice_step_low, voice_step_high
.global effect_request, song_request, music_paused, music_muted, effects_muted
.global voices_advance, music_update, effects_update, mixer_init, mixer_update

; Sets a voice to take its first step in this frame's voices_advance.
; In: X = voice - offset, Y = index into the address tables. Clobbers A, Y.
.macro start_voice offset, low_bytes, high_bytes
    lda low_bytes,y
    sta voice_step_low+offset,x
    lda high_bytes,y
    sta voice_step_high+offset,x
    ldy sound_frame_length
    dey
    tya
    sta voice_hold+offset,x
    sta voice_pitch+offset,x    ; any positive byte: the last step is still to come
.endmacro

; In: X = voice. Clobbers A.
.macro silence_voice
    lda #0
    sta voice_control,x
    lda #VOICE_IDLE
    sta voice_hold,x
.endmacro
