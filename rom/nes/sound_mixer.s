; Writes the APU: each channel sounds its effect if one is playing, and otherwise the music.

.include "nes/sound.inc"

.importzp _region
.import score_period_low, score_period_high, score_period_start

; Each channel has four registers, from these for the first.
APU_CONTROL = $4000
APU_SWEEP = $4001
APU_PERIOD_LOW = $4002
APU_PERIOD_HIGH = $4003
REGISTERS_PER_CHANNEL = 4
APU_ENABLE = $4015
APU_FRAME_COUNTER = $4017

ALL_BUT_DMC = %00001111
NO_FRAME_IRQ = %01000000
SWEEP_OFF = %00001000           ; negated, or an idle sweep unit mutes the lowest octave
CONSTANT_VOLUME = %00110000     ; and the length counter halted
TRIANGLE_HELD = %10000000

VIBRATO_PHASES = 8
VIBRATO_DEPTHS = 8

.segment "ZEROPAGE"
channel:     .res 1
period_low:  .res 1
period_high: .res 1

.segment "BSS"
written_high:  .res NOISE_CHANNEL
vibrato_angle: .res 1
vibrato_phase: .res 1

.segment "SOUND"

; Clobbers A, X, Y.
mixer_init:
    lda #NO_FRAME_IRQ
    sta APU_FRAME_COUNTER
    lda #ALL_BUT_DMC
    sta APU_ENABLE
    ldx #CHANNEL_COUNT - 1
@channel:
    ldy register_offsets,x
    lda fixed_control_bits,x
    sta APU_CONTROL,y
    lda #0
    sta APU_PERIOD_HIGH,y       ; loads the length counter, which then never runs down
    dex
    bpl @channel
    lda #SWEEP_OFF
    sta APU_SWEEP
    sta APU_SWEEP+REGISTERS_PER_CHANNEL
    rts

; Clobbers A, X, Y.
mixer_update:
    ldx _region
    lda vibrato_angle
    clc
    adc vibrato_speeds,x
    sta vibrato_angle
    rol a
    rol a
    rol a
    rol a
    and #VIBRATO_PHASES - 1
    sta vibrato_phase

    ldx #CHANNEL_COUNT - 1
@channel:
    stx channel
    ldy register_offsets,x
    lda voice_hold+EFFECT_VOICES,x
    bpl @effect
    lda music_paused
    ora music_muted
    beq @voice
@silent:
    lda fixed_control_bits,x
    sta APU_CONTROL,y
@next:
    ldx channel
    dex
    bpl @channel
    rts

@effect:
    txa
    ora #EFFECT_VOICES
    tax
@voice:
    lda voice_control,x
    and #STEP_VOLUME
    beq @silent
    lda voice_control,x
    ora fixed_control_bits,x
    sta APU_CONTROL,y
    cpy #NOISE_CHANNEL * REGISTERS_PER_CHANNEL
    bne @tone
    eor voice_pitch,x
    and #STEP_METALLIC
    eor voice_pitch,x           ; the control byte's top bit, the pitch byte's others
    sta APU_PERIOD_LOW,y
    jmp @next

@tone:
    lda voice_pitch,x
    clc
    adc voice_note,x
    and #STEP_PITCH
    ldy _region
    clc
    adc score_period_start,y
    tay
    lda score_period_high,y
    sta period_high
    lda score_period_low,y
    ldy voice_vibrato,x
    beq @write
    jsr add_vibrato
@write:
    ldy register_offsets,x
    sta APU_PERIOD_LOW,y
    ; Writing the high byte restarts a pulse's wave with a click, so only a change is written.
    ldx channel
    lda period_high
    cmp written_high,x
    beq @next
    sta written_high,x
    sta APU_PERIOD_HIGH,y
    jmp @next

; Counts the delay down, then bends the period, but never as far as another high byte.
; In: X = voice, Y = its voice_vibrato, A and period_high = period. Out: A = low byte. Clobbers Y.
add_vibrato:
    sta period_low
    tya
    clc                         ; with the borrow, a delay never falls to 0, which means none
    sbc sound_frame_length
    bcc @bend
    adc #0
    sta voice_vibrato,x
@steady:
    lda period_low
    rts

@bend:
    lda period_high
    lsr a
    beq @depth
    lda #$FF                    ; low notes share the deepest row
    bne @row
@depth:
    lda period_low
    ror a
@row:
    lsr a
    lsr a
    and #(VIBRATO_DEPTHS - 1) * VIBRATO_PHASES
    ora vibrato_phase
    tay
    lda vibrato_offsets,y
    clc
    bmi @sharp
    adc period_low
    bcs @steady
    rts
@sharp:
    adc period_low
    bcc @steady
    rts

; By voice.
register_offsets:
.repeat VOICE_COUNT, voice
    .byte (voice .mod CHANNEL_COUNT) * REGISTERS_PER_CHANNEL
.endrepeat
fixed_control_bits:
.repeat VOICE_COUNT / CHANNEL_COUNT
    .byte CONSTANT_VOLUME, CONSTANT_VOLUME, TRIANGLE_HELD, CONSTANT_VOLUME
.endrepeat

; 256ths of a turn a frame: 5.65 Hz on NTSC, PAL and Dendy.
vibrato_speeds: .byte 24, 29, 29

; One row for every 64 of the period, so the bend stays near 1%, or 17 cents.
vibrato_offsets:
.repeat VIBRATO_DEPTHS, row
    .scope
        peak = (row * 2 + 3) / 3
        slope = (peak * 2 + 1) / 3
        .lobytes 0, slope, peak, slope, 0, -slope, -peak, -slope
    .endscope
.endrepeat
