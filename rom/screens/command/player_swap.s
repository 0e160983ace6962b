; void player_swap(void). Unrolled, since it runs in every frame of a split screen. Clobbers A, X.

.include "screens/command/player.inc"

.export _player_swap
.import _other_player

.code

.proc _player_swap
        .repeat ::PLAYER_BYTES, member
        lda _player + member
        ldx _other_player + member
        stx _player + member
        sta _other_player + member
        .endrepeat
        rts
.endproc
