// What the opponent learns from its own side's blows and losses.
#include "rules/command/opponent/duties.h"

#define HOME_REACH CELLS(7)
#define SAME_FIELD CELLS(5)
#define LONGEST_MEMORY 6 // deaths
#define MOST_NEWS 6      // at once; the rest of a busier moment is missed
#define WORK_NEWS 5

static uint8_t piece, detail, striker_kind;

static uint8_t is_ours(uint8_t any_piece) {
    return piece_side(any_piece) == staff.side;
}

static void hear_blow(void) {
    striker_kind = piece < MAX_UNITS ? command.pieces.kind[piece] : UNIT_TANK; // cannon outrange it
    if (MIND.raider || !is_ours(detail)) {
        return;
    }
    focus_on(piece);
    if (detail >= MAX_UNITS || command.pieces.kind[detail] == UNIT_WORKER ||
        gap_from(staff.keep) < HOME_REACH) {
        MIND.raider = piece + 1;
    }
}

// Both are votes: each death backs the leader or weakens it, and at nought takes its place.
static void hear_death(void) {
    slice_work += WORK_DEED;
    if (!MIND.bane_lead) {
        MIND.bane = striker_kind;
    }
    if (MIND.bane != striker_kind) {
        --MIND.bane_lead;
    } else if (MIND.bane_lead < LONGEST_MEMORY) {
        ++MIND.bane_lead;
    }
    if (!is_on_roll(MIND.afield, piece)) {
        return;
    }
    if (!MIND.graves) {
        MIND.grave_x = command.pieces.x[piece];
        MIND.grave_y = command.pieces.y[piece];
    }
    focus.x = MIND.grave_x;
    focus.y = MIND.grave_y;
    if (gap_from(piece) > SAME_FIELD) {
        --MIND.graves;
    } else if (MIND.graves < LONGEST_MEMORY) {
        ++MIND.graves;
    }
}

// One that was landed where there is no way on holds that ground. Else the road needs a survey.
static void hear_no_way(void) {
    if (is_on_roll(MIND.afield, piece)) {
        strike_off_roll(MIND.afield, piece);
        if (MIND.concerns & CUT_OFF) {
            put_on_roll(MIND.garrison, piece);
        } else {
            MIND.concerns |= SEEK_ROAD;
        }
    }
}

static void hear(uint8_t event) {
    switch (event) {
    case COMMAND_EVENT_DEATH:
        hear_death();
        break;
    case COMMAND_EVENT_TRAINED:
        strike_off_roll(MIND.afield, piece);
        strike_off_roll(MIND.garrison, piece);
        break;
    case COMMAND_EVENT_NO_WAY:
        hear_no_way();
        break;
    case COMMAND_EVENT_DESTROYED:
        note_setback(piece);
        break;
    default:
        break;
    }
}

void read_news(void) {
    static uint8_t entry, event;

    if ((uint8_t)(command.events.written - MIND.events_read) > MOST_NEWS) {
        MIND.events_read = command.events.written - MOST_NEWS;
    }
    striker_kind = UNIT_MYSTIC; // only a spell kills without a blow
    for (; MIND.events_read != command.events.written; ++MIND.events_read) {
        slice_work += WORK_NEWS;
        entry = MIND.events_read & (COMMAND_EVENT_RING - 1);
        event = command.events.kind[entry];
        piece = command.events.piece[entry];
        detail = command.events.detail[entry];
        if (event == COMMAND_EVENT_STRIKE) {
            hear_blow();
        } else if (is_ours(piece)) {
            hear(event);
        }
    }
}
