; Wraps the cartridge's sound driver as an NSF. Its tracks are the songs, and then the effects.

.import sound_init, sound_update, _music_play, _sound_play
.import __PROGRAM_START__, __PROGRAM_LAST__
.importzp SCORE_SONGS, SCORE_EFFECTS
.exportzp _region

VERSION = 1                     ; which old players know; newer ones still find the tags
FIRST_TRACK = 1
NTSC_FRAME = 16639              ; microseconds
PAL_FRAME = 19997
EITHER_REGION = %10
FIELD_SIZE = 32
BANK_SLOTS = 8

.macro field text
        .byte text
        .res FIELD_SIZE - .strlen(text), 0
.endmacro

.segment "HEADER"
        .byte "NESM", $1A, VERSION, SCORE_SONGS + SCORE_EFFECTS, FIRST_TRACK
        .addr __PROGRAM_START__, start_track, sound_update
        field "Kohei"
        field "The Kohei developers"
        field "2026, MIT License"
        .word NTSC_FRAME
        .res BANK_SLOTS, 0
        .word PAL_FRAME
        .byte EITHER_REGION, 0, 0 ; no sound chips, no features of version 2
        .faraddr __PROGRAM_LAST__ - __PROGRAM_START__

.segment "TAGS"
        .incbin "nsf/tags.bin"

.segment "ZEROPAGE"
_region: .res 1

.segment "CODE"

; In: A = track, from 0; X = 0 for NTSC or 1 for PAL; RAM cleared by the player. Clobbers A, X, Y.
.proc start_track
        stx _region
        pha
        jsr sound_init
        pla
        clc
        adc #1                  ; songs and effects each count from 1
        cmp #SCORE_SONGS + 1
        bcs effect
        jmp _music_play
effect: sbc #SCORE_SONGS
        jmp _sound_play
.endproc
