#include "play/choices.h"

#include "play/likeness.h"
#include "rules/siege/sapper.h"

#include <stdlib.h>

enum {
    LONGEST_JUMP = 4, // columns, to a lower ledge
};

typedef struct {
    Choices *choices;
    Verbs forbidden;
    bool tries_all;
    int column, row; // the sapper's
} Survey;

static void offer(const Survey *survey, bool has_point, Move move) {
    if (has_point || survey->tries_all) {
        survey->choices->moves[survey->choices->count++] = move;
    }
}

static uint8_t kind_at(const Survey *survey, int across, int down) {
    const int column = survey->column + across, row = survey->row + down;
    const bool inside = column >= 0 && column < SIEGE_COLUMNS && row >= 0 && row < SIEGE_ROWS;
    return inside ? siege_kind_of(SIEGE_CELL(column, row)) : CELL_BEDROCK;
}

static bool is(const Survey *survey, int across, int down, uint8_t flags) {
    return siege_cell_flags[kind_at(survey, across, down)] & flags;
}

static bool can_stand(const Survey *survey, int across, int down) {
    return kind_at(survey, across, down) == CELL_LADDER ||
           (!is(survey, across, down, CELL_IS_SOLID | CELL_IS_DEADLY) &&
            is(survey, across, down + 1, CELL_IS_FOOTING));
}

static bool is_worth_reaching(const Survey *survey, int across, int down) {
    const uint8_t kind = kind_at(survey, across, down);
    return kind == CELL_PRIZE || kind == CELL_EXIT || can_stand(survey, across, down);
}

// Whether there may be a walker or a shot to jump over.
static bool is_threatened(const Survey *survey) {
    for (size_t i = 0; i < siege.room.defender_count; i++) {
        const uint8_t cell = siege.room.defender_cell[i];
        if (cell != SIEGE_OUTSIDE && SIEGE_ROW(cell) == survey->row) {
            return true;
        }
    }
    return false;
}

static void offer_jump(const Survey *survey, bool has_point, int across, uint8_t run_up) {
    offer(survey, has_point, (Move){MOVE_JUMP, (int8_t)across, .run_up = run_up});
}

static void offer_jumps(const Survey *survey, int side, bool dodges) {
    const bool walled = is(survey, side, 0, CELL_IS_SOLID);
    const bool roofed = is(survey, side, -1, CELL_IS_SOLID);
    const bool gap = !walled && !can_stand(survey, side, 0);
    const bool spiked = is(survey, side, 0, CELL_IS_DEADLY);
    // A ladder or a ledge beside him is reached by a short jump, and jumped from in its turn.
    const bool leaps =
        (gap || dodges || is_worth_reaching(survey, 2 * side, -1)) && !(walled && roofed);
    const bool ledge = is_worth_reaching(survey, side, -1);
    const bool flies_on = leaps && (!is(survey, 2 * side, 0, CELL_IS_SOLID) ||
                                    !is(survey, 2 * side, -1, CELL_IS_SOLID));
    const bool flies_far = flies_on && gap && !can_stand(survey, 2 * side, 0);
    const bool hurries = !room_is_still() && walled && ledge;

    offer_jump(survey, ledge, side, RUN_UP_NONE);
    offer_jump(survey, flies_on || hurries, 2 * side, RUN_UP_NONE);
    if (siege.stance == STANCE_AIR) {
        return;
    }
    // Under a roof, the later he jumps the higher he gets.
    const bool low_roof = is(survey, 0, -1, CELL_IS_SOLID);
    const bool cramped =
        gap && !spiked && (low_roof || roofed || is(survey, 2 * side, -1, CELL_IS_SOLID));
    offer_jump(survey, ledge && low_roof && !walled, side, RUN_UP_BRINK);
    offer_jump(survey, flies_on && (spiked || dodges), 2 * side, RUN_UP_SHORT);
    offer_jump(survey, flies_on && gap && !spiked, 2 * side, RUN_UP_BRINK);
    offer_jump(survey, flies_on && cramped, 2 * side, RUN_UP_LATE);
    offer_jump(survey, flies_far && (spiked || cramped), 3 * side, RUN_UP_SHORT);
    offer_jump(survey, flies_far && !spiked, 3 * side, RUN_UP_BRINK);
    offer_jump(survey, flies_far && !spiked, 3 * side, RUN_UP_LATE);
    const bool leaps_down = flies_far && !can_stand(survey, 3 * side, 0);
    offer_jump(survey, leaps_down, LONGEST_JUMP * side, spiked ? RUN_UP_SHORT : RUN_UP_BRINK);
    offer_jump(survey, leaps_down && !spiked, LONGEST_JUMP * side, RUN_UP_LATE);
}

static void offer_perches(const Survey *survey, int side) {
    for (int reach = 1; reach < LONGEST_JUMP; reach++) {
        const int across = reach * side;
        bool has_edge = false;
        for (int down = -1; down <= 1; down++) {
            has_edge |= is(survey, across, down, CELL_IS_DEADLY) &&
                        is(survey, across, down + 1, CELL_IS_FOOTING) &&
                        !is(survey, across - side, down + 1, CELL_IS_FOOTING);
        }
        offer(
            survey, has_edge,
            (Move){MOVE_PERCH, (int8_t)across, .run_up = reach == 1 ? RUN_UP_NONE : RUN_UP_BRINK});
    }
}

static void offer_snatches(const Survey *survey, int side) {
    const int8_t across = (int8_t)side;
    const bool level = kind_at(survey, side, 0) == CELL_PRIZE;
    const bool high = kind_at(survey, side, -1) == CELL_PRIZE;
    offer(survey, level, (Move){MOVE_SNATCH, across, 0, .run_up = RUN_UP_BRINK});
    offer(survey, high, (Move){MOVE_SNATCH, across, -1, .run_up = RUN_UP_NONE});
    offer(survey, kind_at(survey, 2 * side, -1) == CELL_PRIZE,
          (Move){MOVE_SNATCH, across, -1, .run_up = RUN_UP_BRINK});
}

static bool is_anchor(const Survey *survey, int across, int down, uint8_t piece) {
    const uint8_t kind = kind_at(survey, across, down);
    return piece == PIECE_FUSE ? kind >= CELL_KEG && kind <= CELL_LIT_FUSE
                               : siege_cell_flags[kind] & CELL_IS_FOOTING;
}

static bool can_build(const Survey *survey, int across, int down, uint8_t piece) {
    const uint8_t kind = kind_at(survey, across, down);
    return (kind == CELL_AIR || (kind == CELL_WATER && piece == PIECE_BLOCK)) &&
           (piece == PIECE_FUSE || siege.room.carry[piece]) &&
           !(survey->forbidden & verbs_of_deed((Deed)piece)) &&
           (is_anchor(survey, across, down + 1, piece) ||
            is_anchor(survey, across - 1, down, piece) ||
            is_anchor(survey, across + 1, down, piece) ||
            is_anchor(survey, across, down - 1, piece));
}

static void offer_work(const Survey *survey, int across, int down) {
    const uint8_t kind = kind_at(survey, across, down);
    const bool digs =
        is(survey, across, down, CELL_IS_DIGGABLE) && !(survey->forbidden & VERB_BIT(VERB_DIG));
    const bool lights = kind == CELL_FUSE || kind == CELL_SNUFFED ||
                        (kind == CELL_KEG && !(survey->forbidden & VERB_BIT(VERB_BLAST)));
    for (uint8_t piece = 0; piece < SIEGE_PIECES; piece++) {
        offer(survey,
              digs || lights ? piece == siege.piece : can_build(survey, across, down, piece),
              (Move){MOVE_WORK, (int8_t)across, (int8_t)down, .piece = piece});
    }
}

// Whether there is somewhere to stand under his own ledge.
static bool has_nook_below(const Survey *survey) {
    return is_worth_reaching(survey, 0, 2) || is_worth_reaching(survey, 0, 3);
}

static void offer_on_footing(const Survey *survey) {
    const bool on_ladder = kind_at(survey, 0, 0) == CELL_LADDER;
    offer(survey, on_ladder, (Move){.kind = MOVE_CLIMB, .down = -1});
    offer(survey, !is(survey, 0, 1, CELL_IS_SOLID), (Move){.kind = MOVE_CLIMB, .down = 1});
    for (int8_t side = -1; side <= 1; side += 2) {
        offer_snatches(survey, side);
        offer_perches(survey, side);
        offer(survey, on_ladder && !is(survey, 0, 1, CELL_IS_FOOTING),
              (Move){.kind = MOVE_DROP, .across = side});
        offer(survey,
              !is(survey, side, 0, CELL_IS_SOLID) && !can_stand(survey, side, 0) &&
                  has_nook_below(survey),
              (Move){.kind = MOVE_HOOK, .across = side});
    }
    offer(survey, !room_is_still(), (Move){.kind = MOVE_SETTLE});
    offer(survey, !room_is_still() || count_defenders(), (Move){.kind = MOVE_WAIT});
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            if (across || down) {
                offer_work(survey, across, down);
            }
        }
    }
}

void list_choices(Choices *choices, Verbs forbidden, bool prune) {
    const uint8_t cell = siege_sapper_cell();
    const Survey survey = {choices, forbidden, !prune, SIEGE_COLUMN(cell), SIEGE_ROW(cell)};
    const bool falls = siege.stance == STANCE_AIR, dodges = is_threatened(&survey);
    const bool can_jump = !falls || (siege.swing && siege.grace > 1);
    choices->count = 0;
    for (int side = -1; side <= 1; side += 2) {
        const bool opens = !is(&survey, side, 0, CELL_IS_SOLID) ||
                           (falls && !(is(&survey, side, 1, CELL_IS_SOLID) &&
                                       is(&survey, side, 2, CELL_IS_SOLID)));
        offer(&survey, opens, (Move){.kind = MOVE_STEP, .across = (int8_t)side});
        if (can_jump) {
            offer_jumps(&survey, side, dodges);
        }
    }
    if (can_jump) {
        offer_jump(&survey,
                   dodges ||
                       (is_worth_reaching(&survey, 0, -1) && kind_at(&survey, 0, 0) != CELL_LADDER),
                   0, RUN_UP_NONE);
    }
    if (falls) {
        offer(&survey, true, (Move){.kind = MOVE_FALL});
    } else {
        offer_on_footing(&survey);
    }
}
