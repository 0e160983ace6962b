; The sprites that C paints one at a time. See paint.h.

.include "screens/command/paint_parts.inc"

.export _paint_begin, _paint_cursor, _paint, _paint_corners, _paint_on_screen, _paint_arrow
.export _paint_right, _paint_bottom
.exportzp _paint_x, _paint_y

.zeropage
_paint_x:    .res 1
_paint_y:    .res 1
paint_lefts: .res MAX_VIEWS     ; the first pace at which a sprite shows
paint_tops:  .res MAX_VIEWS
next_sprite: .res 1

.segment "COMMAND_RAM"
_paint_right:  .res 1
_paint_bottom: .res 1

.segment "COMMAND_SCREEN"

; void paint_begin(void)
.proc _paint_begin
        lda #WAITING
        sta next_sprite
        lda #HIDDEN
        .repeat ::MAX_VIEWS, view
        sta _oam+OAM_Y + view * OAM_ENTRY
        .endrepeat
        rts
.endproc

; void paint_cursor(uint8_t tile). Clobbers A, X, Y.
.proc _paint_cursor
        tax
        lda next_sprite
        pha
        lda seat
        asl
        asl
        sta next_sprite
        txa
        jsr _paint
        pla
        sta next_sprite
        rts
.endproc

; void paint_on_screen(uint8_t tile). Clobbers A, Y.
.proc _paint_on_screen
        ldy next_sprite
        sta _oam+OAM_TILE,y
        lda _sprite_y
        sta _oam+OAM_Y,y
        lda _sprite_x
        jmp finish_sprite
.endproc

; void paint(uint8_t tile). Clobbers A, X, Y. 85 cycles.
_paint: ldy next_sprite
        sta _oam+OAM_TILE,y
        ldx seat
        lda _paint_y
        sec
        sbc paint_tops,x
        cmp _paint_heights,x
        bcs painted
        asl
        adc _paint_origins,x
        sta _oam+OAM_Y,y
        lda _paint_x
        sec
        sbc paint_lefts,x
        cmp #PACES_ACROSS
        bcs painted
        asl
finish_sprite:
        sta _oam+OAM_X,y
        lda _sprite_flags
        sta _oam+OAM_FLAGS,y
        tya
        clc
        adc #OAM_ENTRY
        sta next_sprite
painted:
        rts

; void paint_corners(uint8_t tile). Clobbers A, X, Y.
.proc _paint_corners
tile = tmp1
left = tmp2
        sta tile
        ldx _paint_x
        stx left
        jsr _paint
        lda _paint_right
        sta _paint_x
        lda #SPRITE_FLIP_X
        jsr reflect
        lda _paint_bottom
        sta _paint_y
        lda #SPRITE_FLIP_Y
        jsr reflect
        lda left
        sta _paint_x
        lda #SPRITE_FLIP_X
reflect:
        eor _sprite_flags
        sta _sprite_flags
        lda tile
        jmp _paint
.endproc

; void paint_arrow(uint8_t tile). Clobbers A, X, Y.
.proc _paint_arrow
tile = _paint_corners::tile
left = _paint_corners::left
turns = tmp3                    ; a bit for each reflection that passes between head and tail
        sta tile
        ldx #%101
        cmp #TILE_ARROW_UP
        bne :+
        ldx #%010
:       stx turns
        ldx _paint_x
        stx left
        jsr _paint
        lda _paint_right
        jsr across
        lda _paint_bottom
        sta _paint_y
        ldx #SPRITE_FLIP_Y
        jsr reflect
        lda left
across: sta _paint_x
        ldx #SPRITE_FLIP_X
reflect:
        .assert (TILE_ARROW_LEFT | TILE_ARROW_UP) & 1 = 0, error, "a tail is found by its last bit"
        lda turns
        lsr turns
        and #1
        eor tile
        sta tile
        txa
        jmp _paint_corners::reflect
.endproc
