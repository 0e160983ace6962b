; One switched 16 KB window at $8000 on both boards, and C calls across it.

.include "nes/hardware.inc"
.include "zeropage.inc"

.export set_bank, _swap_bank, _far_call
.exportzp current_bank
.import callptr4

.zeropage
current_bank: .res 1

.ifdef BOARD_UNROM

.rodata
; The ROM drives the bus during a write, so the byte written must be the byte that is there.
bank_numbers: .byte 0, 1, 2, 3

.code
; In: A = bank. Clobbers A, Y. 17 cycles.
.proc set_bank
        sta current_bank
        tay
        sta bank_numbers,y
        rts
.endproc

.else

.exportzp mapper_select
.zeropage
; Written before the register, so an interrupt that borrows the register can put it back.
mapper_select: .res 1

.code
; In: A = bank. Clobbers A, Y. 39 cycles.
.proc set_bank
        sta current_bank
        asl
        ldy #SELECT_CODE_8000
        sty mapper_select
        sty MAPPER_SELECT
        sta MAPPER_DATA
        ora #1
        iny
        sty mapper_select
        sty MAPPER_SELECT
        sta MAPPER_DATA
        rts
.endproc

.endif

; uint8_t swap_bank(uint8_t bank) returns the bank it replaced. Only for code in the fixed bank.
.proc _swap_bank
        ldx current_bank
        jsr set_bank
        txa
        ldx #0
        rts
.endproc

; The compiler routes every FAR function through here.
; In: ptr4 = function, tmp4 = its BANK_ name, AX = last argument. Out: AX = its result.
.proc _far_call
argument = tmp3
        sta argument
        lda current_bank
        pha
        ldy tmp4
        lda segment_banks,y
        jsr set_bank
        lda argument
        jsr callptr4
        sta argument
        pla
        jsr set_bank
        lda argument
        rts
.endproc

.macro BANK_OF segment_name
        .local inside
        .pushseg
        .segment segment_name
inside:
        .popseg
        .byte <.bank(inside)
.endmacro

.rodata
; In the order of the BANK_ names in portable.h.
segment_banks:
        BANK_OF "TITLE_SCREEN"
        BANK_OF "SIEGE_RULES"
        BANK_OF "SIEGE_SCREEN"
        BANK_OF "SHELF"
        BANK_OF "CAMPAIGN_SCREEN"
.ifndef BOARD_UNROM
        BANK_OF "COMMAND_RULES"
        BANK_OF "COMMAND_SCREEN"
        BANK_OF "COMMAND_WORDS"
        BANK_OF "COMMAND_WORLD"
        BANK_OF "COMMAND_ORDERS"
        BANK_OF "COMMAND_PAGES"
        BANK_OF "COMMAND_OPPONENT"
        BANK_OF "MAP_SHELF"
        BANK_OF "COMMAND_BRIEFING"
        BANK_OF "WORKSHOP"
        BANK_OF "MAP_EDITOR"
        BANK_OF "COMMAND_SHOWS"
        BANK_OF "COMMAND_SUN"
        BANK_OF "FRONTIER_RULES"
        BANK_OF "FRONTIER_SCREEN"
        BANK_OF "FRONTIER_PAGES"
        BANK_OF "LEDGER"
        BANK_OF "WIDE_TEXT"
.endif
