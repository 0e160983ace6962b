; The loops that run over every unit, and clipping for all sprites on the map. See paint.h.

.import _command
.importzp _player, _frame_clock

.include "nes/sprites.inc"
.include "screens/command/paint.inc"
.include "zeropage.inc"

.export _paint, _paint_front, _paint_corners, _paint_units, _paint_room, _unit_near
.export _paint_top, _paint_height, _paint_right, _paint_bottom
.exportzp _paint_x, _paint_y
.import _sprite_put, _sprite_put_front, _unit_selectors

PACES_ACROSS = 126              ; at which a whole sprite fits
OVERHANG = 1                    ; paces beyond a view at which part of a unit still shows

; The sheet has a column for each side's kinds, and a row for each pose.
SECOND_SIDE_TILES = 8
POSE_STEP = $10
POSE_WORK = $20                 ; and the next row
LOAD_HEIGHT = 5                 ; pixels above its bearer

.zeropage
_paint_x: .res 1
_paint_y: .res 1

.segment "COMMAND_RAM"
_paint_top:    .res 1
_paint_height: .res 1
_paint_right:  .res 1
_paint_bottom: .res 1

.segment "COMMAND_SCREEN"

; uint8_t paint_room(void)
.proc _paint_room
        lda sprites_left
        ldx #0
        rts
.endproc

; Sets _sprite_x and _sprite_y. Out: carry set if out of view. Clobbers A. 50 cycles.
.proc locate
        lda _paint_y
        sec
        sbc camera_y
        cmp _paint_height
        bcs done
        asl
        adc _paint_top
        sbc #2 * HALF_SPRITE - 1
        sta _sprite_y
        cmp #MARGIN_LINES
        bcc in_margin
        lda _paint_x
        sbc camera_x
        sec
        sbc #HALF_SPRITE
        cmp #PACES_ACROSS
        bcs done
        asl
        sta _sprite_x
done:   rts
in_margin:
        sec
        rts
.endproc

; void paint(uint8_t tile), void paint_front(uint8_t tile). Clobber A, X, Y. 125 cycles.
.proc _paint
        tax
        jsr locate
        txa
        bcs hidden
        jmp _sprite_put
.endproc

_paint_front:
        tax
        jsr locate
        txa
        bcs hidden
        jmp _sprite_put_front
hidden: rts

; void paint_corners(uint8_t tile). Clobbers A, X, Y.
.proc _paint_corners
tile = tmp1
left = tmp2
        sta tile
        ldx _paint_x
        stx left
        jsr _paint_front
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
        jmp _paint_front
.endproc

left      = tmp1                ; the first pace at which a sprite shows
top       = tmp2
height    = tmp3
origin    = tmp4                ; OAM_Y of a sprite at `top`
line      = ptr1
flags     = ptr1 + 1
walk_pose = ptr2
beat      = ptr2 + 1

; In: Y = OAM offset just filled. Out: Y = the next; leaves by `full` if there is none.
.macro NEXT_SLOT full
        tya
        ADVANCE_SLOT TURN_STRIDE
        tay
        dec sprites_left
        beq full
.endmacro

; In: Y = OAM offset, and the variables above. Out: Y. Clobbers A, X.
; 12 cycles for a free place, 22 to 45 for a unit out of view, about 125 for one in view.
.macro PAINT_SIDE side
        .local first, unit, loaded, posed, busy, skip, full, load, coloured
first = side * UNITS_PER_SIDE
        ldx #UNITS_PER_SIDE - 1
        bne unit
busy:   txa                             ; out of step with its neighbours
        asl
        asl
        adc beat
        and #POSE_STEP
        ora #POSE_WORK
        bne posed
skip:   dex
        bmi full
unit:   lda piece_kind + first,x
        beq skip
        lda piece_y + first,x
        sec
        sbc top
        cmp height
        bcs skip
        asl
        adc origin
        sta line
        lda piece_x + first,x
        sec
        sbc left
        cmp #PACES_ACROSS
        bcs skip
        asl
        sta _oam+OAM_X,y
        lda unit_flags + first,x
        .assert UNIT_INSIDE = $80 && UNIT_FACES_LEFT = 1, error, "the unit flags have moved"
        bmi skip
        sta flags
        and #UNIT_WALKING | UNIT_BUSY
        beq posed
        cmp #UNIT_WALKING
        bne busy
        lda walk_pose
posed:  ora piece_kind + first,x
    .if side
        ora #SECOND_SIDE_TILES
    .endif
        sta _oam+OAM_TILE,y
        lda line
        sta _oam+OAM_Y,y
        lda flags
        lsr
    .if side
        lda #PAINT_RED
    .else
        lda _unit_selectors,x
        and selection_bit
        beq coloured
        lda #PAINT_SELECTED
    .endif
coloured:
        bcc :+
        ora #SPRITE_FLIP_X
:       sta _oam+OAM_FLAGS,y
        NEXT_SLOT full
        lda flags
        and #UNIT_HAS_GOLD | UNIT_HAS_WOOD
        beq skip
        lda piece_x + first,x
        jsr paint_load
        bne skip
full:   rts
.endmacro

; In: A = its bearer's x, Y = OAM offset, line, flags. Out: Y, and Z set if OAM is full.
.proc paint_load
        sec
        sbc left
        asl
        sta _oam+OAM_X,y
        lda line
        sec
        sbc #LOAD_HEIGHT
        cmp #MARGIN_LINES - 1
        bcc done
        sta _oam+OAM_Y,y
        lda flags
        and #UNIT_HAS_GOLD
        beq wood
        lda #TILE_GOLD
        sta _oam+OAM_TILE,y
        lda #PAINT_RED
        bne :+
wood:   lda #TILE_WOOD
        sta _oam+OAM_TILE,y
        lda #PAINT_GREEN
:       sta _oam+OAM_FLAGS,y
        NEXT_SLOT done
done:   rts
.endproc

.proc paint_own_side
        PAINT_SIDE 0
.endproc

.proc paint_enemy_side
        PAINT_SIDE 1
.endproc

; void paint_units(void). The sides take turns to go first, in case OAM fills. Clobbers A, X, Y.
.proc _paint_units
        lda sprites_left
        beq done
        lda camera_x
        clc
        adc #HALF_SPRITE
        sta left
        ; A bar hides what overhangs a view, but the top margin shows sprites.
        ldx #<-OVERHANG
        lda _paint_top
        cmp #MARGIN_LINES
        bne :+
        ldx #HALF_SPRITE
:       stx top
        txa
        asl
        clc
        adc _paint_top
        sec
        sbc #2 * HALF_SPRITE + 1
        sta origin
        lda _paint_height
        clc
        adc #OVERHANG
        sec
        sbc top
        sta height
        txa
        clc
        adc camera_y
        sta top
        lda _frame_clock
        sta beat
        asl
        and #POSE_STEP
        sta walk_pose
        ldy sprite_slot
        lda _frame_clock
        and #2
        beq enemy_first
        jsr paint_own_side
        lda sprites_left
        beq painted
        jsr paint_enemy_side
        jmp painted
enemy_first:
        jsr paint_enemy_side
        lda sprites_left
        beq painted
        jsr paint_own_side
painted:
        sty sprite_slot
done:   rts
.endproc

; uint8_t unit_near(uint8_t reach). Clobbers A, X, Y. About 1,100 cycles.
.proc _unit_near
reach = tmp1                    ; shrinks to the best distance so far
width = tmp2
edge  = tmp3                    ; the x just too far to the left
gap   = tmp4
        sta reach
        asl
        sta width
        lda _paint_x
        sec
        sbc reach
        sta edge
        ldy #NO_PIECE
        ldx #MAX_UNITS
skip:   dex
        bmi done
        lda piece_kind,x
        beq skip
        lda piece_x,x
        sec
        sbc edge
        cmp width
        bcs skip
        lda unit_flags,x
        bmi skip
        lda piece_x,x
        sec
        sbc _paint_x
        jsr magnitude
        sta gap
        lda piece_y,x
        sec
        sbc _paint_y
        jsr magnitude
        cmp gap
        bcs :+
        lda gap
:       cmp reach
        bcs skip
        sta reach
        txa
        tay
        bpl skip
done:   tya
        ldx #0
        rts

; In: A and carry from a subtraction. Out: A without its sign.
magnitude:
        bcs :+
        eor #$FF
        adc #1
:       rts
.endproc
