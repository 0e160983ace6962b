; Builds OAM. Each frame starts the sprites that take turns at a different slot.

.include "nes/sprites.inc"
.include "zeropage.inc"

.export _sprites_begin, _sprite_put, _sprite_put_front, _sprite_put_block, _sprite_put_block_front

HIDDEN = $FF
TURN_PER_FRAME = 20             ; 0.38 of the way round, so the hidden ones change every frame
SHEET_ROW = 16

.segment "OAM"
_oam: .res 256

.zeropage
_sprite_x:     .res 1
_sprite_y:     .res 1
_sprite_flags: .res 1
sprite_slot:   .res 1
sprites_left:  .res 1
front_slot:    .res 1

.bss
first_slot: .res 1              ; where the last frame began

.code

; void sprites_begin(void). 430 cycles.
.proc _sprites_begin
        ldx #7 * OAM_ENTRY
hide:   lda #HIDDEN
        .repeat 8, group
        sta _oam + OAM_Y + group * 8 * OAM_ENTRY,x
        .endrepeat
        txa
        sec
        sbc #OAM_ENTRY
        tax
        bcs hide
        lda #0
        sta front_slot
        lda #TURN_SLOTS
        sta sprites_left
        lda first_slot
        ADVANCE_SLOT TURN_PER_FRAME
        sta first_slot
        sta sprite_slot
        rts
.endproc

; void sprite_put_front(uint8_t tile). Clobbers A, X, Y.
_sprite_put_front:
        ldx front_slot
        cpx #FRONT_SLOTS * OAM_ENTRY
        bcs _sprite_put
        sta _oam+OAM_TILE,x
        txa
        adc #OAM_ENTRY
        sta front_slot
        bne place

; void sprite_put(uint8_t tile). Clobbers A, X, Y. 64 cycles.
_sprite_put:
        ldx sprites_left
        beq full
        dec sprites_left
        ldx sprite_slot
        sta _oam+OAM_TILE,x
        txa
        ADVANCE_SLOT TURN_STRIDE
        sta sprite_slot
place:  ldy _sprite_y
        dey
        tya
        sta _oam+OAM_Y,x
        lda _sprite_flags
        sta _oam+OAM_FLAGS,x
        lda _sprite_x
        sta _oam+OAM_X,x
full:   rts

put       = ptr1
top_tile  = tmp1
left      = tmp2
top       = tmp3
tile_step = tmp4                ; from the top tile to the one under it

; In: X = slot, A = the tile. Out: X = the next slot.
.macro PUT_IN_TURN across, down
        sta _oam+OAM_TILE,x
        lda down
        sta _oam+OAM_Y,x
        lda _sprite_flags
        sta _oam+OAM_FLAGS,x
        lda across
        sta _oam+OAM_X,x
        txa
        ADVANCE_SLOT TURN_STRIDE
        tax
.endmacro

; void sprite_put_block(uint8_t tile). 250 cycles, when it is upright and there is room for it all.
.proc _sprite_put_block
right  = tmp2
bottom = tmp4
        ldx _sprite_x
        cpx #256 - 8
        bcs odd
        ldy sprites_left
        cpy #4
        bcc odd
        bit _sprite_flags
        bpl upright
odd:    jmp put_odd_block
upright:
        bvc :+
        eor #1
:       sta top_tile
        tya
        sbc #4
        sta sprites_left
        txa
        adc #8 - 1                      ; the carry is set
        sta right
        ldy _sprite_y
        dey
        sty top
        tya
        adc #8
        sta bottom
        ldx sprite_slot
        lda top_tile
        PUT_IN_TURN _sprite_x, top
        lda top_tile
        eor #1
        PUT_IN_TURN right, top
        lda top_tile
        clc
        adc #SHEET_ROW
        tay
        PUT_IN_TURN _sprite_x, bottom
        tya
        eor #1
        PUT_IN_TURN right, bottom
        stx sprite_slot
        rts
.endproc

; void sprite_put_block_front(uint8_t tile). 420 cycles.
_sprite_put_block_front:
        ldx #<_sprite_put_front
        ldy #>_sprite_put_front
        bne put_block
put_odd_block:
        ldx #<_sprite_put
        ldy #>_sprite_put
.proc put_block
        stx put
        sty put+1
        ldx #SHEET_ROW
        bit _sprite_flags
        bvc :+
        eor #1                          ; blocks start at even tiles
:       bit _sprite_flags
        bpl :+
        ldx #<-SHEET_ROW
        clc
        adc #SHEET_ROW
:       sta top_tile
        stx tile_step
        lda _sprite_y
        sta top
        lda _sprite_x
        sta left
        jsr put_column
        lda left
        clc
        adc #8
        bcs done                        ; it would wrap to the left edge
        sta _sprite_x
        lda top_tile
        eor #1
        sta top_tile
        jsr put_column
        lda left
        sta _sprite_x
done:   rts
.endproc

; In: put, top_tile, tile_step, top. Clobbers A, X, Y.
.proc put_column
        lda top
        clc
        adc #8
        sta _sprite_y
        lda top_tile
        clc
        adc tile_step
        jsr put_tile
        lda top
        sta _sprite_y
        lda top_tile
put_tile:
        jmp (put)
.endproc
