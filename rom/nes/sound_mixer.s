; Writes the APU: each channel sounds its effect if one is playing, and otherwise the music.

.include "nes/hardware.inc"
.include "nes/sound.inc"

.importzp _region
.import score_period_low, score_period_high, score_period_start

; Each channel has four registers, from these for the first.
APU_CONTROL = $4000
APU_SWEEP = $4001
APU_PERIOD_LOW = $4002
APU_PERIOD_HIGH = $4003
REGISTERS_PER_CHANNEL = 4

SWEEP_OFF = %00001000           ; negated, or an idle sweep unit mutes the lowest octave
CONSTANT_VOLUME = %00110000     ; and the length counter halted
TRIANGLE_HELD = %10000000

VIBRATO_DEPTHS = 8

.segment "ZEROPAGE"
music_silenced: .res 1
region_start:   .res 1          ; where this console's periods begin in the tables
period_low:     .res 1
period_high:    .res 1

.segment "BSS"
written_high:  .res NOISE_CHANNEL
vibrato_angle: .res 1

; Writes one channel. As a macro it is 30 cycles a channel quicker than a loop.
; Clobbers A, X, Y.
.macro mix channel, fixed_bits
    .local registers, voice, silent, done
    registers = channel * REGISTERS_PER_CHANNEL
    ldx #EFFECT_VOICES + channel
    lda voice_hold+EFFECT_VOICES+channel
    bpl voice
    ldx #channel
    lda music_silenced
    beq voice
silent:
    lda #fixed_bits
    sta APU_CONTROL+registers
    bne done
voice:
    lda voice_control,x
    and #STEP_VOLUME
    beq silent
    lda voice_control,x
    ora #fixed_bits
    sta APU_CONTROL+registers
    .if channel = NOISE_CHANNEL
        eor voice_pitch,x
        and #STEP_METALLIC
        eor voice_pitch,x       ; the control byte's top bit, the pitch byte's others
        sta APU_PERIOD_LOW+registers
    .else
        jsr voice_period
        sta APU_PERIOD_LOW+registers
        ; Writing the high byte restarts a pulse's wave with a click, so only a change is written.
        lda period_high
        cmp written_high+channel
        beq done
        sta written_high+channel
        sta APU_PERIOD_HIGH+registers
    .endif
done:
.endmacro

.segment "SOUND"

; Needs every voice silenced. Clobbers A, X, Y.
mixer_init:
    lda #APU_FRAME_NO_IRQ
    sta APU_FRAME
    lda #APU_VOICES
    sta APU_ENABLE
    lda #SWEEP_OFF
    sta APU_SWEEP
    sta APU_SWEEP+REGISTERS_PER_CHANNEL
    jsr mixer_update
    ; This loads the length counters, which the writes above have halted for good.
    lda #0
    .repeat CHANNEL_COUNT, channel
        sta APU_PERIOD_HIGH + channel * REGISTERS_PER_CHANNEL
    .endrepeat
    rts

; Clobbers A, X, Y.
mixer_update:
    ldx _region
    lda score_period_start,x
    sta region_start
    lda vibrato_angle
    clc
    adc vibrato_speeds,x
    sta vibrato_angle
    lda music_paused
    ora music_muted
    sta music_silenced
    mix 0, CONSTANT_VOLUME
    mix 1, CONSTANT_VOLUME
    mix TRIANGLE_CHANNEL, TRIANGLE_HELD
    mix NOISE_CHANNEL, CONSTANT_VOLUME
    rts

; In: X = voice. Out: A and period_high = its period. Clobbers Y.
voice_period:
    lda voice_pitch,x
    clc
    adc voice_note,x
    and #STEP_PITCH
    clc
    adc region_start
    tay
    lda score_period_high,y
    sta period_high
    lda score_period_low,y
    ldy voice_vibrato,x
    bne add_vibrato
    rts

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
    lda #$FF                    ; low notes share the deepest bend
    bne @index
@depth:
    lda period_low
    ror a
@index:
    lsr a
    lsr a
    lsr a
    eor vibrato_angle
    and #(VIBRATO_DEPTHS - 1) << 2
    eor vibrato_angle           ; three bits of phase, then three of depth
    lsr a
    lsr a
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

; 256ths of a turn a frame: 5.65 Hz on NTSC, PAL and Dendy.
vibrato_speeds: .byte 24, 29, 29

; By phase, then by 64s of the period, so that the bend stays near 1%, or 17 cents.
.macro bends thirds
    .repeat VIBRATO_DEPTHS, depth
        .lobytes (depth * 2 + 3) * thirds / 9
    .endrepeat
.endmacro
vibrato_offsets:
    bends 0
    bends 2
    bends 3
    bends 2
    bends 0
    bends -2
    bends -3
    bends -2
