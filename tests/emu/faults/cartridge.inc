; A small, faultless cartridge with the labels that the watchdog needs. A file that includes it adds
; its fault by defining the macros `at_reset`, `in_frame` or `in_vblank` first.

PPU_CONTROL = $2000
PPU_MASK    = $2001
PPU_STATUS  = $2002
OAM_DATA    = $2004
PPU_SCROLL  = $2005
PPU_ADDRESS = $2006
PPU_DATA    = $2007
OAM_DMA     = $4014
NMI_ON      = $80
PICTURE_ON  = $0A
PALETTE     = $3F00
NAMETABLE   = $2000

.ifndef BOARD_FLAGS
BOARD_FLAGS = $21 ; UNROM
.endif

.import __CPU_STACK_START__, __CPU_STACK_SIZE__, __C_STACK_START__, __C_STACK_SIZE__

.macro aim_at address
    lda #>(address)
    sta PPU_ADDRESS
    lda #<(address)
    sta PPU_ADDRESS
.endmacro

; Spends about this many cycles. Clobbers X and Y.
.macro spend cycles
    ldy #(cycles) / 201
:   ldx #39
:   dex
    bne :-
    dey
    bne :--
    .repeat ((cycles) .mod 201) / 2
    nop
    .endrepeat
.endmacro

.segment "HEADER"
    .byte "NES", $1A, 4, 0, BOARD_FLAGS, 0

.zeropage
sp:           .res 2
_frames_done: .res 1
nmi_count:    .res 1
never_set:    .res 1

.code
reset:
    sei
    ldx #$FF
    txs
    .repeat 2
:   bit PPU_STATUS
    bpl :-
    .endrepeat
    lda #<(__C_STACK_START__ + __C_STACK_SIZE__)
    sta sp
    lda #0
    sta nmi_count
    aim_at PALETTE
    lda #$0F
    ldx #32
:   sta PPU_DATA
    dex
    bne :-
    .if .definedmacro(at_reset)
    at_reset
    .endif
    lda #NMI_ON
    sta PPU_CONTROL
next_frame:
    inc _frames_done
    lda nmi_count
frame_wait:
    cmp nmi_count
    beq frame_wait
frame_wait_end:
    .if .definedmacro(in_frame)
    in_frame
    .endif
    jmp next_frame

nmi:
    pha
    txa
    pha
    tya
    pha
    lda #PICTURE_ON
    sta PPU_MASK
    .if .definedmacro(in_vblank)
    in_vblank
    .endif
    inc nmi_count
    pla
    tay
    pla
    tax
    pla
irq:
    rti

vram_overflow:
    rts

bank_numbers:
    .byte 0, 1, 2

.segment "VECTORS"
    .addr nmi, reset, irq
