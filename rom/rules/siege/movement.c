// Running, jumping, falling and climbing. The sapper moves a pixel at a time, and the grid is
// consulted only when an edge of his is about to enter another cell.
#include "buttons.h"
#include "rules/siege/sapper.h"

static const uint8_t arc_speed[] = {JUMP_RISE, JUMP_HANG, JUMP_FALL};
#define ARC_HANG JUMP_RISE_STEPS
#define ARC_FALL (JUMP_RISE_STEPS + JUMP_HANG_STEPS)
#define ARC_LAST ((uint8_t)(sizeof arc_speed - 1))

#define IS_BETWEEN_ROWS (siege.y & WITHIN_CELL)

static uint8_t pixels;   // left to move in this step
static uint8_t ladder_x; // from the last find_ladder

// The flags of the firmer of the one or two cells that he spans at siege_probe_y.
static uint8_t flags_across(void) {
    static uint8_t left_flags, right_flags;

    left_flags = siege_flags_of(siege_cell_at(SAPPER_LEFT));
    if (left_flags & CELL_IS_SOLID)
        return left_flags;
    right_flags = siege_flags_of(siege_cell_at(SAPPER_RIGHT));
    return right_flags & CELL_IS_FOOTING ? right_flags : left_flags;
}

static uint8_t flags_underfoot(void) {
    if (IS_BETWEEN_ROWS)
        return 0;
    siege_probe_y = (uint8_t)(siege.y + SIEGE_CELL_SIZE);
    return flags_across();
}

static uint8_t flags_overhead(void) {
    if (IS_BETWEEN_ROWS)
        return 0;
    siege_probe_y = (uint8_t)(siege.y - 1);
    return flags_across();
}

static uint8_t is_ladder(void) {
    return siege_kind_of(siege_cell_at(ladder_x)) == CELL_LADDER;
}

// Looks for a ladder that he touches at siege_probe_y, the nearer one first.
static uint8_t find_ladder(void) {
    ladder_x = SAPPER_MIDDLE;
    if (is_ladder())
        return 1;
    if (siege.x & HALF_CELL)
        ladder_x = SAPPER_LEFT;
    else
        ladder_x = SAPPER_RIGHT;
    return is_ladder();
}

static uint8_t find_ladder_at_feet(void) {
    siege_probe_y = (uint8_t)(siege.y + (SIEGE_CELL_SIZE - 1));
    return find_ladder();
}

static void start_falling(void) {
    siege.stance = STANCE_AIR;
    siege.arc = ARC_FALL;
}

void siege_find_stance(void) {
    static uint8_t underfoot;

    underfoot = flags_underfoot();
    siege.stance = STANCE_GROUND;
    if (underfoot & CELL_IS_SOLID)
        return;
    if (find_ladder_at_feet())
        siege.stance = STANCE_LADDER;
    else if (!(underfoot & CELL_IS_FOOTING))
        start_falling();
}

static void take_stride(void) {
    ++siege.stride;
    pixels = 1;
    if (!(siege.stride & LONG_STRIDE_MASK))
        ++pixels;
}

// Whether he can enter the column at this pixel. When only one of the two rows that he spans is
// open there, he is drawn level with it: from any height on a ladder, from close by in the air.
static uint8_t enter_column(uint8_t x) {
    static uint8_t cell, upper_wall, lower_wall, offset;

    siege_probe_y = siege.y;
    cell = siege_cell_at(x);
    upper_wall = siege_flags_of(cell) & CELL_IS_SOLID;
    offset = siege.y & WITHIN_CELL;
    lower_wall = upper_wall;
    if (offset)
        lower_wall = siege_flags_of(BELOW(cell)) & CELL_IS_SOLID;
    if (!upper_wall && !lower_wall)
        return 1;
    if (upper_wall && lower_wall)
        return 0;

    if (siege.stance == STANCE_LADDER) {
        if (lower_wall)
            --siege.y;
        else
            ++siege.y;
        return 0;
    }
    if (lower_wall) {
        if (offset > CORNER_NUDGE)
            return 0;
        siege.y = SIEGE_CELL_Y(cell);
    } else {
        if (offset < SIEGE_CELL_SIZE - CORNER_NUDGE)
            return 0;
        siege.y = SIEGE_CELL_Y(BELOW(cell));
    }
    return 1;
}

static void run_right(void) {
    siege.facing = FACING_RIGHT;
    do {
        if (siege.x == LAST_X)
            return;
        if ((siege.x & WITHIN_CELL) != SAPPER_INSET || enter_column((uint8_t)(SAPPER_RIGHT + 1)))
            ++siege.x;
    } while (--pixels);
}

static void run_left(void) {
    siege.facing = FACING_LEFT;
    do {
        if (!siege.x)
            return;
        if ((siege.x & WITHIN_CELL) != SIEGE_CELL_SIZE - SAPPER_INSET ||
            enter_column((uint8_t)(SAPPER_LEFT - 1)))
            --siege.x;
    } while (--pixels);
}

static void run(void) {
    if (siege_pad & BUTTON_RIGHT) {
        take_stride();
        run_right();
    } else if (siege_pad & BUTTON_LEFT) {
        take_stride();
        run_left();
    } else {
        siege.stride = 0;
    }
}

// Draws him toward the middle of the ladder found. True once he is wholly in its column.
static uint8_t line_up_with_ladder(void) {
    static uint8_t tries, offset;

    ladder_x &= (uint8_t)~WITHIN_CELL;
    for (tries = LADDER_NUDGE; tries; --tries) {
        offset = siege.x;
        offset -= ladder_x;
        if (!offset)
            return 1;
        if (offset < SIEGE_CELL_SIZE)
            --siege.x;
        else
            ++siege.x;
    }
    offset += SAPPER_INSET;
    return offset <= 2 * SAPPER_INSET;
}

// True when Up or Down had a ladder to follow. A stride ends at each row, so the next step
// sees whether the ladder goes on.
static uint8_t climb(void) {
    if (siege.stance == STANCE_AIR && siege.arc < ARC_HANG)
        return 0;
    if (siege_pad & BUTTON_UP) {
        if (!find_ladder_at_feet())
            return 0;
        if (!IS_BETWEEN_ROWS && siege_flags_of(ABOVE(siege_cell_at(ladder_x))) & CELL_IS_SOLID)
            return 0;
    } else if (siege_pad & BUTTON_DOWN) {
        siege_probe_y = (uint8_t)(siege.y + SIEGE_CELL_SIZE);
        if (!find_ladder()) {
            // At the foot of a hanging ladder he lets go.
            if (siege.stance == STANCE_LADDER)
                start_falling();
            return 0;
        }
    } else {
        return 0;
    }

    siege.stance = STANCE_LADDER;
    take_stride();
    if (line_up_with_ladder()) {
        do {
            if (siege_pad & BUTTON_UP)
                --siege.y;
            else
                ++siege.y;
        } while (--pixels && IS_BETWEEN_ROWS);
    }
    return 1;
}

// A jump that clips a corner with the edge of his head slips round it.
static uint8_t slip_past_corner(void) {
    static uint8_t cell;

    cell = siege_sapper_cell();
    if (siege_flags_of(ABOVE(cell)) & CELL_IS_SOLID)
        return 0;
    siege_shift_sapper_into(cell);
    return 1;
}

static void rise(void) {
    do {
        if (flags_overhead() & CELL_IS_SOLID && !slip_past_corner()) {
            siege.arc = ARC_HANG;
            return;
        }
        --siege.y;
    } while (--pixels);
}

static void fall(void) {
    for (;; --pixels) {
        if (flags_underfoot() & CELL_IS_FOOTING) {
            siege_find_stance();
            siege_report_at_sapper(EVENT_LAND);
            return;
        }
        if (!pixels)
            return;
        ++siege.y;
    }
}

static void fly(void) {
    static uint8_t arc;

    arc = siege.arc;
    pixels = arc_speed[arc];
    if (arc != ARC_LAST)
        ++siege.arc;
    if (arc < ARC_HANG)
        rise();
    else
        fall();
}

static void jump(void) {
    siege.jump_wish = 0;
    siege.grace = 0;
    siege.stance = STANCE_AIR;
    siege.arc = 0;
    siege_report_at_sapper(EVENT_JUMP);
}

static uint8_t pose_now(void) {
    if (siege.stance == STANCE_AIR)
        return siege.arc < ARC_FALL ? POSE_JUMP : POSE_FALL;
    if (siege.swing)
        return POSE_SWING;
    if (siege_pad & BUTTON_B)
        return POSE_AIM;
    if (siege.stance == STANCE_LADDER)
        return POSE_CLIMB;
    return siege.stride ? POSE_RUN : POSE_STAND;
}

void siege_move_sapper(void) {
    if (WAS_PRESSED(BUTTON_A))
        siege.jump_wish = JUMP_WISH_STEPS;
    else if (siege.jump_wish && !siege.swing)
        --siege.jump_wish;
    if (siege.stance != STANCE_AIR)
        siege.grace = GRACE_STEPS + 1;
    else if (siege.grace)
        --siege.grace;

    if (siege.stance != STANCE_AIR && (siege.swing || siege_pad & BUTTON_B)) {
        siege.stride = 0;
    } else {
        if (siege.jump_wish && siege.grace)
            jump();
        if (!climb())
            run();
    }

    if (siege.stance == STANCE_AIR)
        fly();
    else
        siege_find_stance();
    siege.pose = pose_now();
}
