; Keeps the song's time and starts its notes. A unit of time is a twelfth of a quarter note.

.include "nes/sound.inc"
.include "nes/sound_track.inc"

.importzp _region
.import score_song_low, score_song_high
.import score_instrument_low, score_instrument_high, score_instrument_vibrato, score_instrument_gap

; Long enough, at any tempo, for every track to read its first note.
LEAD_IN_UNITS = 3

.segment "BSS"
playing:    .res 1
speed:      .res 2              ; units in ten seconds
clock:      .res 2              ; falls by the speed each frame; a unit passes at zero
track_wait: .res CHANNEL_COUNT  ; units until the next note
track_gap:  .res CHANNEL_COUNT  ; units of silence that end this one

.segment "SOUND"

; Clobbers A, X, Y.
music_update:
    ldy song_request
    beq @continue
    jmp start_song
@continue:
    lda playing
    beq @done
    lda music_paused
    bne @done
    jsr tracks_read_ahead

    lda clock
    sec
    sbc speed
    sta clock
    lda clock+1
    sbc speed+1
    sta clock+1
    bmi play_unit
    jmp tracks_read_ahead       ; a light frame reads twice, so that a heavy one seldom has to
@done:
    rts

; Clobbers A, X, Y.
play_unit:
    jsr wind_clock
    ldx #CHANNEL_COUNT - 1
@track:
    dec track_wait,x
    beq @note
    lda track_wait,x
    cmp track_gap,x
    bne @next
@silence:
    silence_voice
@next:
    dex
    bpl @track
    rts

@note:
    lda next_length,x
    sta track_wait,x
    lda #0
    sta next_length,x
    ldy next_note,x
    bmi @silence
    cpx #NOISE_CHANNEL
    beq @start                  ; a drum's note is its instrument
    tya
    sta voice_note,x
    ldy next_instrument,x
    lda score_instrument_vibrato,y
    sta voice_vibrato,x
    lda score_instrument_gap,y
    sta track_gap,x
@start:
    start_voice 0, score_instrument_low, score_instrument_high
    jmp @next

; Adds a unit to the clock. Clobbers A, X.
wind_clock:
    ldx _region
    lda clock
    clc
    adc unit_low,x
    sta clock
    lda clock+1
    adc unit_high,x
    sta clock+1
    rts

; In: Y = song or NO_SONG. Clobbers A, X, Y.
start_song:
    ldx #CHANNEL_COUNT - 1
@track:
    silence_voice
    lda #LEAD_IN_UNITS
    sta track_wait,x
    dex
    bpl @track
    lda #0
    sta song_request
    sta playing
    sta clock
    sta clock+1
    cpy #NO_SONG
    beq @done

    inc playing
    lda score_song_low-1,y      ; songs count from 1
    sta sound_pointer
    lda score_song_high-1,y
    sta sound_pointer+1
    ldy #0
    lda (sound_pointer),y
    sta speed
    iny
    lda (sound_pointer),y
    sta speed+1
    jsr tracks_start
    jmp wind_clock
@done:
    rts

; Frames in ten seconds on NTSC, PAL and Dendy.
.define UNIT_LENGTHS 601, 500, 500
unit_low:  .lobytes UNIT_LENGTHS
unit_high: .hibytes UNIT_LENGTHS
