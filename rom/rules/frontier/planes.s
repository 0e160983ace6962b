; Twin for planes.c. Clobbers A, X, Y and cc65's temporaries.

.include "rules/frontier/planes.inc"
.include "zeropage.inc"

.export _near_set
.import _plane_at

.segment "FRONTIER_RULES"

plane = ptr1
row   = tmp1
own   = tmp2
near  = tmp3

; In: A = a byte of the plane. Out: A = it, with those above and below. Clobbers X, Y.
.proc three_rows
        tay
        lda (plane),y
        ldx row
        beq below
        dey
        ora (plane),y
        iny
below:  cpx #MAP_SIZE - 1
        beq done
        iny
        ora (plane),y
done:   rts
.endproc

; uint8_t near_set(const uint8_t *plane). About 240 cycles.
.proc _near_set
        sta plane
        stx plane+1
        lda _plane_at
        and #MAP_SIZE - 1
        sta row
        lda _plane_at
        jsr three_rows
        sta own
        lda _plane_at
        sec
        sbc #PLANE_COLUMN
        bcc :+
        jsr three_rows
        asl
:       lda own
        rol
        ora own
        sta near
        lda _plane_at
        clc
        adc #PLANE_COLUMN
        .assert FOG_COLUMNS * PLANE_COLUMN = $80, error, "the plane's end is tested as the sign"
        bmi :+
        jsr three_rows
        lsr
:       lda own
        ror
        ora near
        ldx #0
        rts
.endproc
