#include "screens/command/words/prompt.h"

#include "rules/command/sun/sun.h"
#include "screens/command/orders/menu.h"
#include "screens/command/player.h"
#include "screens/command/shows/meter.h"
#include "screens/command/words/bar.h"
#include "screens/command/words/names.h"
#include "screens/command/words/objective.h"
#include "screens/command/words/power.h"
#include "screens/frontier/ground.h"
#include "screens/frontier/remarks.h"
#include "screens/tour/tour.h"

#define B_COLUMN 34
#define SELECT_COLUMN 46
#define NOTE_COLUMN 41
#define FLARE_COLUMN 40
#define BACK_COLUMN 54
#define OK_COLUMN 55
#define QUEUE_COLUMN 52

#define SHORTAGE_SECONDS 0x02
#define BATTERIES_WATCHED 0x20
#define FLARE_WATCHED 0x40 // so that its first second differs from any knot's phase

static const char *const ACTION_WORDS[ACTIONS] = {
    "",           "B:Move",  "B:March",  "B:Attack", "B:Break in", "B:Dig gold",
    "B:Cut wood", "B:Build", "B:Repair", "B:Board",  "B:Rally"};
// By an item's verb.
static const char *const MENU_WORDS[] = {"Select:Build", "Select:Train",  "Select:Cast",
                                         "Select:Undo",  "Select:Unload", "Select:Cancel",
                                         "Select:Scrap"};
static const char *const NOTICES[NOTICES_END - REFUSAL_KINDS] = {
    "No worker is idle",
    "You have no soldiers",
    "Under attack! Select+Up jumps there",
    "There is no way there",
    "Cancel its queue first",
    "A building of yours has no power",
    "Surge! Stored power blew up a cable",
    "A solar flare is coming!",
    "Solar flare! Every machine stops",
    "Dusk. Night will soon fall",
    "The flare has passed",
    "Dawn. The sun is up",
    "The power is on"};

static uint8_t item;
static uint8_t watched_bytes[2];

// Comes first, as it may close the menu.
static void read_menu(void) {
    if (player.mode == MODE_MENU) {
        menu_follow();
        item = player.what;
    }
}

static uint8_t shows_mana(void) {
    return (player.unit_kinds & KIND_BIT(UNIT_MYSTIC)) ||
           (player.building != NO_PIECE && command.pieces.kind[player.building] == BUILDING_SHRINE);
}

static uint8_t shows_queue(void) {
    return player.mode == MODE_MENU && player.building != NO_PIECE;
}

// With no guide to say it, the reason takes turns with the figures.
static uint8_t is_shortages_turn(void) {
    return HAS_POWER && seating != SEATS_ALONE && meter.shortage[player.seat] &&
           (command.clock.seconds_low & SHORTAGE_SECONDS);
}

// The byte on which the prompt depends.
static uint8_t watched(void) {
    if (shows_queue()) {
        return command.buildings.queue[SLOT_OF(player.building)];
    }
    if (tour_stop) {
        return tour_seconds_left;
    }
    if (command.sun.flare) {
        return POWER.flare_seconds | FLARE_WATCHED;
    }
    if (shows_mana()) {
        return command.sides.mana[player.side] ^ command.magic.knot.phase;
    }
    if (is_shortages_turn()) {
        return ~command.magic.knot.phase;
    }
    return HAS_POWER && is_batteries_turn() ? command.magic.knot.phase | BATTERIES_WATCHED
                                            : command.magic.knot.phase;
}

void prompt_watch(void) {
    static uint8_t now;
    now = watched();
    if (now != watched_bytes[player.seat]) {
        watched_bytes[player.seat] = now;
        player.stale |= STALE_BAR;
    }
}

// The names of sites and centipedes are too long to stand beside it.
static uint8_t has_room_for_meter(void) {
    return player.building != NO_PIECE
               ? command.buildings.stage[SLOT_OF(player.building)] == STAGE_FINISHED
               : player.unit_kinds != KIND_BIT(UNIT_CENTIPEDE);
}

static void write_note(void) {
    if (match_paused) {
        text_pad(NOTE_COLUMN);
        text_put("Paused. Start:Play");
    } else if (tour_stop) {
        text_pad(NOTE_COLUMN);
        tour_write_clock();
    } else if (command.sun.flare) {
        text_pad(FLARE_COLUMN);
        write_flare();
    } else if (shows_mana()) {
        text_pad(NOTE_COLUMN);
        text_put("Mana ");
        text_number(command.sides.mana[player.side]);
    } else if (HAS_POWER && has_meter() && has_room_for_meter()) {
        text_pad(TEXT_COLUMNS - POWER_COLUMNS);
        write_meter();
    } else if (seating != SEATS_ALONE) {
        text_pad(NOTE_COLUMN);
        text_put("Hold Select:Find"); // which a lone player's guide says
    }
}

static void write_picked(void) {
    static uint8_t kind, bits;
    if (player.building != NO_PIECE) {
        write_piece_name(player.building);
    } else if (!player.unit_count) {
        text_put("None picked");
    } else {
        bits = player.unit_kinds;
        for (kind = 0; !(bits & 1); bits >>= 1) {
            ++kind;
        }
        write_head_count(player.unit_count, bits == 1 ? kind : UNIT_NONE);
    }
    write_note();
}

static void write_item(void) {
    text_char(menu.count > 1 ? '<' : ' ');
    write_item_name(item);
    write_item_price(item);
    text_char(menu.count > 1 ? '>' : ' ');
    text_pad(OK_COLUMN);
    text_put("A:OK");
}

static uint8_t has_won(void) {
    return (command.outcome == COMMAND_LOST) == player.side;
}

static void write_outcome(void) {
    if (A_KEEP_HAS_FALLEN) {
        text_put(has_won() ? "Their land and stores are yours!" : "Your keep has fallen");
    } else if (seating == SEATS_ALONE) {
        text_put(has_won() ? "The day is yours!" : "The day is lost");
    } else {
        objective_write_verdict();
    }
}

void prompt_write_selection(void) {
    read_menu();
    bar_at(0, PROMPT_COLUMN);
    if (player.mode == MODE_WATCH) {
        write_outcome();
    } else if (player.mode == MODE_MENU) {
        write_item();
    } else if (player.mode == MODE_JUMPS) {
        text_put("Left:Idle worker   Right:Whole army");
    } else if (player.mode == MODE_PLACE || player.mode == MODE_AIM) {
        item = player.what | (player.mode == MODE_PLACE ? ITEM_BUILD : ITEM_CAST);
        write_item_name(item);
        write_item_price(item);
        text_pad(BACK_COLUMN);
        text_put("B:Back");
    } else if (is_shortages_turn() && !match_paused) {
        write_shortage();
    } else {
        write_picked();
    }
    text_pad(TEXT_COLUMNS);
}

static void write_use(void) {
    uint8_t queue, queued;
    write_item_use(item);
    if (ITEM_VERB(item) == ITEM_TRAIN || (item == ITEM_CANCEL && menu.count > 1)) {
        queued = '0';
        for (queue = watched(); queue; queue >>= QUEUE_ENTRY_BITS) {
            ++queued;
        }
        text_pad(QUEUE_COLUMN);
        text_put("Queue ");
        text_char(queued);
    }
}

static void write_a_and_b(void) {
    if (PLAYER_OWNS(player.hover)) {
        text_put("A:Pick");
    } else if (player.unit_count || player.building != NO_PIECE) {
        text_put("A:Unpick");
    } else {
        text_put("Hold A:Box");
    }
    text_pad(B_COLUMN);
    text_put(ACTION_WORDS[player.action]);
}

static void write_pointing(void) {
    if (IS_FRONTIER && ground >= GROUND_SATISFIED) {
        remark_on_ground();
    } else {
        write_a_and_b();
    }
    text_pad(SELECT_COLUMN);
    menu_list();
    text_put(MENU_WORDS[menu.items[0] >> ITEM_WHAT_BITS]);
}

void prompt_write_buttons(void) {
    read_menu();
    bar_tint(PART_PROMPT, !player.notice_steps ? TINT_PLAIN
                          : IS_GOOD_NEWS(player.notice) || player.notice >= NOTICE_MONUMENT
                              ? TINT_GAIN
                              : TINT_LOSS);
    bar_at(1, PROMPT_COLUMN);
    if (player.notice == REFUSAL_CABLE_THERE) {
        text_put("Hold A:Lay from here  Select:Take up");
    } else if (player.notice == REFUSAL_GROUND && IS_LAYING_CABLE && !player.notice_steps) {
        text_put("Hold A and move onto clear ground");
    } else if (player.notice == REFUSAL_NO_UNITS && IS_FRONTIER) {
        text_put("B flags only the lighter cells");
    } else if (player.notice >= NOTICES_END) {
        remark_on_notice();
    } else if (player.notice) {
        text_put(player.notice < REFUSAL_KINDS ? command_refusal_text[player.notice]
                                               : NOTICES[player.notice - REFUSAL_KINDS]);
    } else if (player.mode == MODE_POINT) {
        write_pointing();
    } else if (player.mode == MODE_MENU) {
        write_use();
    } else if (player.mode == MODE_BOX) {
        text_put("Let go of A to pick all in the box");
    } else if (player.mode == MODE_JUMPS) {
        text_put("Down:Your keep     Up:The enemy");
    } else if (player.mode == MODE_WATCH) {
        text_put("Press Start");
    } else if (player.mode == MODE_AIM) {
        text_put("A:Cast here");
    } else if (player.what == BUILDING_CABLE) {
        text_put("A:Lay. Hold A and move for a run");
    } else {
        text_put(IS_LAID_IN_RUNS(player.what) ? "A:Build. Hold A and move for more"
                                              : "A:Build here");
    }
    text_pad(TEXT_COLUMNS);
}
