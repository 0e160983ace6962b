; What the attract mode plays, in order. See demo.c.

.export _demo_reels, _demo_reel_count

OF_COMMAND = $FF

.macro REEL room, tape
        .byte room
        .addr tape
.endmacro

.macro END_TAPE
        .byte 120, 0                    ; time to see a win
        .byte 0
.endmacro

.segment "TITLE_SCREEN_CONST"
_demo_reels:
        REEL 3, knock_knock
.ifdef BOARD_UNROM
        REEL 2, undermined
.else
        REEL OF_COMMAND, two_armies
        REEL 17, firecrackers
        REEL OF_COMMAND, two_armies
.endif
_demo_reel_count:
        .byte (* - _demo_reels) / 3

knock_knock:
        .include "tapes/04-knock-knock.inc"
        END_TAPE
.ifdef BOARD_UNROM
undermined:
        .include "tapes/03-undermined.inc"
        END_TAPE
.else
firecrackers:
        .include "tapes/18-firecrackers.inc"
        END_TAPE
two_armies:
        .include "tapes/two-armies.inc"
        END_TAPE
.endif
