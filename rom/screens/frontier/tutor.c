#include "screens/frontier/tutor.h"

#include "rules/command/actor.h"
#include "rules/frontier/frontier.h"
#include "rules/frontier/tuning.h"
#include "screens/command/player.h"
#include "screens/command/words/arrow.h"
#include "screens/frontier/ground.h"
#include "ui/text.h"

#define FEATS FRONTIER.expedition.feats
// The cells searched for a hint lie well inside the view.
#define SEARCH_COLUMNS 14
#define SEARCH_ROWS 9
#define CELLS_AT_ONCE 3
#define TURN_SECONDS 0x08 // for each of two things worth saying
#define KEEP_IN_DANGER 150

// The first three have a hint, and each is followed by its words for when none can be found.
typedef enum {
    TOPIC_FLAG,
    TOPIC_FLAG_ANY,
    TOPIC_OPEN,
    TOPIC_OPEN_ANY,
    TOPIC_ROUND,
    TOPIC_ROUND_ANY,
    TOPIC_DEFUSING,
    TOPIC_TENT,
    TOPIC_PAUSE,
    TOPIC_MONUMENT,
    TOPIC_NO_DEFUSER,
    TOPIC_BARRACKS,
    TOPIC_WAR,
    TOPIC_LAY,
    TOPIC_KEEP_FAR,
    TOPIC_KEEP_NEAR,
    TOPIC_LOST,
    TOPICS
} Topic;

static const char *const WORDS[TOPICS] = {
    "Numbers count mines. One is under the arrow: flag it with B",
    "Numbers count the mines round them. Flag a mine with B",
    "The numbers show it is safe under the arrow: open it with A",
    "Open a lighter cell with A when the numbers show it is safe",
    "Its mines are found: press A on this number to open the rest",
    "A on a number with all its mines flagged opens all round it",
    "A defuser is coming. A mine earns gold, a false flag costs",
    "Press Select and build a tent: it turns out more defusers",
    "Press Start to see all your land. It is saved as you play",
    "Clear a way to the arrow: it points to the next monument",
    "No defuser is left. Your keep and tents will turn out more",
    "Your keep's few men cannot win alone. Build a barracks",
    "Train soldiers, and push on until the camp's keep falls",
    "Mines that you defused can be laid in their way: see Select",
    "Raiders are wearing down your keep! Stop them, or move on",
    "Your keep is falling! Hold Select and press Down",
    "Your keep has fallen, and the expedition is over"};

static uint8_t said;                     // a Topic
static uint8_t sought;                   // the Topic that the hint is for
static uint8_t hint_x, hint_y;           // paces; an x of 0 is none
static uint8_t best_x, best_y, best_gap; // in the search under way
static uint8_t column, row;

static void restart_search(void) {
    column = row = best_x = 0;
    best_gap = UINT8_MAX;
}

void tutor_forget_hint(void) {
    hint_x = 0;
    restart_search();
}

void tutor_open(void) {
    said = sought = TOPICS;
    ground = GROUND_PLAIN;
    tutor_forget_hint();
}

static uint8_t apart(uint8_t one, uint8_t other) {
    return (uint8_t)(one < other ? other - one : one - other) / 2;
}

// The nearest to the cursor, but the last hint stays for as long as it holds.
static void offer(uint8_t x, uint8_t y) {
    const uint8_t gap =
        x == hint_x && y == hint_y ? 0 : apart(x, player.x) + apart(y, player.y) + 1;
    if (gap < best_gap) {
        best_gap = gap;
        best_x = x;
        best_y = y;
    }
}

static void weigh_number(void) {
    frontier_read();
    if (!reading.unknown) {
        return;
    }
    if (sought == TOPIC_FLAG) {
        if (reading.marked + reading.unknown == reading.mines) {
            offer(reading.unknown_x, reading.unknown_y);
        }
    } else if (reading.marked == reading.mines) {
        if (sought == TOPIC_OPEN) {
            offer(reading.unknown_x, reading.unknown_y);
        } else {
            offer(focus.x, focus.y);
        }
    }
}

static void search(void) {
    uint8_t left;
    for (left = CELLS_AT_ONCE; left; --left) {
        focus.x = MIDDLE_OF((uint8_t)(CELL_OF(player.camera_x) + 1 + column));
        focus.y = MIDDLE_OF((uint8_t)(CELL_OF(player.camera_y) + 2 + row));
        if (is_number_at_focus()) {
            weigh_number();
            left = 1; // one is work enough
        }
        if (++column == SEARCH_COLUMNS) {
            column = 0;
            if (++row == SEARCH_ROWS) {
                hint_x = best_x;
                hint_y = best_y;
                restart_search();
            }
        }
    }
}

static void point_at(uint8_t x, uint8_t y) {
    arrow_piece = ARROW_PLACE;
    arrow_x = x;
    arrow_y = y;
}

static uint8_t with_hint(uint8_t topic) {
    if (sought != topic) {
        sought = topic;
        tutor_forget_hint();
    }
    search();
    if (!hint_x) {
        return topic + 1;
    }
    point_at(hint_x + 1, hint_y + PACES_PER_CELL / 2);
    return topic;
}

// One that is outside the window shows in there being more soldiers than a Keep levies.
static uint8_t has_barracks(void) {
    uint8_t slot;
    if (command.sides.population[0] > FRONTIER.expedition.men[0] + MOST_LEVIED) {
        return 1;
    }
    for (slot = 0; slot < BUILDINGS_PER_SIDE; ++slot) {
        if (BUILDING_KIND(slot) == BUILDING_BARRACKS) {
            return 1;
        }
    }
    return 0;
}

static uint8_t topic_in_war(void) {
    arrow_piece = CAMP_KEEP;
    if (FRONTIER.expedition.keep_health < KEEP_IN_DANGER) {
        return command.sides.keep[0] == NO_PIECE ? TOPIC_KEEP_FAR : TOPIC_KEEP_NEAR;
    }
    if (!(FEATS & FEAT_LAID) && command.sides.wood_low[0] &&
        (command.clock.seconds_low & TURN_SECONDS)) {
        return TOPIC_LAY;
    }
    return has_barracks() ? TOPIC_WAR : TOPIC_BARRACKS;
}

static uint8_t has_flag(void) {
    uint8_t flag;
    for (flag = 0; flag < MAX_FLAGS && !FRONTIER.flags.x[flag]; ++flag) {
    }
    return flag < MAX_FLAGS;
}

// A hint rests on flags, so none is given while a false one may be waiting to be found out.
static uint8_t choose(void) {
    arrow_piece = NO_PIECE;
    if (command.outcome) {
        return TOPIC_LOST;
    }
    if (FRONTIER.camp.phase == CAMP_AT_WAR &&
        ((FEATS & FEAT_DEFUSED) || (command.clock.seconds_low & TURN_SECONDS))) {
        return topic_in_war();
    }
    if (!(FEATS & FEAT_DEFUSED)) {
        if (has_flag()) {
            tutor_forget_hint();
            return TOPIC_DEFUSING;
        }
        return with_hint(TOPIC_FLAG);
    }
    if ((FEATS & (FEAT_OPENED | FEAT_OPENED_ROUND)) != (FEAT_OPENED | FEAT_OPENED_ROUND) &&
        !FRONTIER.expedition.camps) {
        if (has_flag()) {
            tutor_forget_hint();
            return FEATS & FEAT_OPENED ? TOPIC_ROUND_ANY : TOPIC_OPEN_ANY;
        }
        return with_hint(FEATS & FEAT_OPENED ? TOPIC_ROUND : TOPIC_OPEN);
    }
    if (FRONTIER.marker.is_known) {
        point_at(FRONTIER.marker.x + PACES_PER_CELL / 2, FRONTIER.marker.y);
    }
    if (!FRONTIER.expedition.men[0]) {
        return TOPIC_NO_DEFUSER;
    }
    if (command.clock.seconds_low & TURN_SECONDS) {
        if (!(FEATS & FEAT_BUILT)) {
            return TOPIC_TENT;
        }
        if (!(FEATS & FEAT_PAUSED)) {
            return TOPIC_PAUSE;
        }
    }
    return TOPIC_MONUMENT;
}

uint8_t tutor_think(void) {
    const uint8_t before = said;
    said = choose();
    return said != before;
}

void tutor_write(void) {
    text_put(WORDS[said]);
}
