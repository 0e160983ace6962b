; See pace.h. It lives in the rules' bank, which saves a far call for every slice.

.include "nes/frame.inc"
.include "screens/command/pace.inc"

.export _pace_run_rules, _slices_owed, measure_arrears
.import _command_slice, _ticks_done, _live_units, _seating
.importzp _band_line

; Either makes 300 slices, or 20 ticks, a second.
SLICES_AT_60_HZ = 5
SLICES_AT_50_HZ = 6
MOST_SLICES_OWED = 16 * SLICES_PER_TICK ; beyond this the game slows; the picture does not
MOST_SLICES_A_FRAME = 9                 ; so that catching up is no lurch
FEWEST_TO_THIN = 12                     ; units

.segment "COMMAND_RAM"
_slices_owed: .res 1
allowed:      .res 1

.segment "COMMAND_RULES"

; void pace_run_rules(void). Clobbers what C may.
.proc _pace_run_rules
        lda _slices_owed
        cmp #MOST_SLICES_OWED
        bcs owed
        adc #SLICES_AT_60_HZ
        ldx _region
        beq :+
        adc #SLICES_AT_50_HZ - SLICES_AT_60_HZ
:       sta _slices_owed
owed:   lda #MOST_SLICES_A_FRAME
        sta allowed
slice:  lda frame_ready
        beq done
        lda _band_line                  ; a thought is too long to begin late
        cmp #VIEW_LATE_LINE
        bcc run
        lda rules_slice
        cmp #THINKING_SLICE
        bne run
        lda rules_tick
        lsr
        bcs run
        lda rules_skills + 1
        bne done
run:    jsr _command_slice
        lda rules_live_units
        sta _live_units
        lda rules_slice
        bne :+
        inc _ticks_done
:       dec _slices_owed
        beq done
        dec allowed
        bne slice
done:   rts
.endproc

.code                           ; for the screen's bank to call

; Out: A = 0 if all the units are to be painted, or one more than the slices owed beyond the limit.
; Clobbers X.
.proc measure_arrears
        lda #SLICES_TO_THIN_TWO_VIEWS - 1
        ldx _seating
        bne limited
        lda #SLICES_TO_THIN_ONE_VIEW - 1
        ldx fog_grace
        beq limited
        dec fog_grace
        lda #SLICES_TO_THIN_AFTER_FOG - 1
limited:
        ldx _live_units
        cpx #FEWEST_TO_THIN
        bcc none
        eor #$FF
        adc _slices_owed                ; with the carry, a subtraction
        bcs done
none:   lda #0
done:   rts
.endproc
