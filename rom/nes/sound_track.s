; Decodes the song's tracks, one note ahead of the music and one track at a time. The cost of
; decoding therefore never falls on the frame in which every channel starts a note.

.include "nes/sound.inc"
.include "nes/sound_track.inc"

.import score_note_lengths

; A note byte is a move from the last pitch (or a rest) times 8, plus a length code.
LENGTH_CODE = %00000111
WIDEST_MOVE = 12
MOVE_REST = 2 * WIDEST_MOVE + 1
OP_INSTRUMENT = $FD
OP_PITCH = $FE
OP_REPLAY = $FF

RESTING = $80

.segment "BSS"
next_length:     .res CHANNEL_COUNT ; 0 until the next note has been read
next_note:       .res CHANNEL_COUNT ; with RESTING set for a rest
next_instrument: .res CHANNEL_COUNT
track_low:       .res CHANNEL_COUNT
track_high:      .res CHANNEL_COUNT
replay_left:     .res CHANNEL_COUNT ; notes until the track goes back to resume_low and _high
resume_low:      .res CHANNEL_COUNT
resume_high:     .res CHANNEL_COUNT
turn:            .res 1
bytes_read:      .res 1

.segment "SOUND"

; In: sound_pointer + Y + 1 = the addresses of four tracks, noise first. Clobbers A, X, Y.
tracks_start:
    ldx #CHANNEL_COUNT - 1
@track:
    iny
    lda (sound_pointer),y
    sta track_low,x
    iny
    lda (sound_pointer),y
    sta track_high,x
    lda #0
    sta next_length,x
    sta replay_left,x
    dex
    bpl @track
    rts

; Reads the next note of the track whose turn it is, if it needs one. Clobbers A, X, Y.
tracks_read_ahead:
    inc turn
    lda turn
    and #CHANNEL_COUNT - 1
    tax
    lda next_length,x
    beq read_note
    rts

; In: X = track. Clobbers A, Y.
read_note:
    lda track_low,x
    sta sound_pointer
    lda track_high,x
    sta sound_pointer+1
    ldy #0
@byte:
    lda (sound_pointer),y
    iny
    cmp #OP_INSTRUMENT
    bcc @note
    beq @instrument
    cmp #OP_REPLAY
    beq replay
    lda (sound_pointer),y
    sta next_note,x
    iny
    bne @byte
@instrument:
    lda (sound_pointer),y
    sta next_instrument,x
    iny
    bne @byte

@note:
    pha
    lsr a
    lsr a
    lsr a
    cmp #MOVE_REST
    bcc @move
    lda next_note,x
    ora #RESTING
    bne @length
@move:
    adc next_note,x
    sec
    sbc #WIDEST_MOVE
    and #<~RESTING
@length:
    sta next_note,x
    pla
    and #LENGTH_CODE
    beq @written_length
    sty bytes_read
    tay
    lda score_note_lengths-1,y
    ldy bytes_read
    bne @advance
@written_length:
    lda (sound_pointer),y
    iny
@advance:
    sta next_length,x
    lda replay_left,x
    beq @onward
    dec replay_left,x
    bne @onward
    lda resume_low,x
    sta track_low,x
    lda resume_high,x
    sta track_high,x
    rts
@onward:
    tya
    clc
    adc sound_pointer
    sta track_low,x
    bcc @done
    inc track_high,x
@done:
    rts

; Goes back to earlier bytes for a count of notes, or for good if the count is 0.
; In: X = track, sound_pointer = the OP_REPLAY, Y = 1, carry set. Clobbers A, Y.
replay:
    lda sound_pointer
    sbc (sound_pointer),y
    sta track_low,x
    iny
    lda sound_pointer+1
    sbc (sound_pointer),y
    sta track_high,x
    iny
    lda (sound_pointer),y
    sta replay_left,x
    tya
    sec
    adc sound_pointer
    sta resume_low,x
    lda sound_pointer+1
    adc #0
    sta resume_high,x
    jmp read_note
