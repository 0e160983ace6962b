#include "screens/frontier/remarks.h"

#include "rules/frontier/planes.h"
#include "screens/command/player.h"
#include "screens/frontier/ground.h"
#include "ui/text.h"

#define B_COLUMN 35

static const char *const NOTICES[FRONTIER_NOTICES_END - FIRST_FRONTIER_REFUSAL] = {
    "Only the lighter cells are in reach",   "It is flagged. B takes the flag away",
    "Nothing is left to open there",         "Flag all of this number's mines first",
    "It has more flags than mines round it", "That is already open",
    "Too many flags. Wait for the defusers", "Defuse a mine first",
    "The save is full: no more new land",    "The save is full: pull something down",
    "The land is still coming into view",    "A mine went off! Flag them with B",
    "A false flag: no mine was there",       "No defuser can get to that flag",
    "An enemy camp! Destroy its keep",       "Raiders are striking your far keep!",
    "No camp is at war with you here",       "You have found a monument!",
    "The camp is yours! Your keep moves in"};

// From GROUND_SATISFIED.
static const char *const USES_OF_A[] = {"A:Open all", "A:Open", "", "Out of reach"};
static const char *const USES_OF_B[] = {"", "B:Flag", "B:Unflag", ""};

static const char *const BIOME_NAMES[BIOMES] = {"Meadow", "Bamboo grove", "Marsh", "Ash waste"};
static const char *const MONUMENT_NAMES[] = {"the still pond", "the long road", "first light",
                                             "the red maple",  "lost soldiers", "the north wind",
                                             "quiet bells",    "the last snow"};

void remark_on_notice(void) {
    text_put(NOTICES[player.notice - FIRST_FRONTIER_REFUSAL]);
}

void remark_on_ground(void) {
    text_put(USES_OF_A[ground - GROUND_SATISFIED]);
    text_pad(B_COLUMN);
    text_put(USES_OF_B[ground - GROUND_SATISFIED]);
}

static void write_score(void) {
    uint8_t digit = COUNT_DIGITS - 1;
    while (digit && !FRONTIER.expedition.score[digit]) {
        --digit;
    }
    text_number(FRONTIER.expedition.score[digit]);
    while (digit--) {
        if (FRONTIER.expedition.score[digit] < 10) {
            text_char('0');
        }
        text_number(FRONTIER.expedition.score[digit]);
    }
}

void remark_on_land(void) {
    text_put("Score ");
    write_score();
    text_put("   ");
    text_put(
        BIOME_NAMES[FRONTIER.biome[player.x / CHUNK_PACES * WINDOW_SPAN + player.y / CHUNK_PACES]]);
}

// Each block has its own. It is in the window's second if it lies where the first has ended.
static uint8_t block_of(uint8_t place, uint8_t block, uint8_t origin) {
    return block + (CELL_OF(place) + origin >= MAP_SIZE);
}

void remark_on_monument(void) {
    const uint8_t name = block_of(command.pieces.x[MONUMENT], FRONTIER.expedition.origin.block_x,
                                  FRONTIER.expedition.origin.x) +
                         block_of(command.pieces.y[MONUMENT], FRONTIER.expedition.origin.block_y,
                                  FRONTIER.expedition.origin.y) *
                             3;
    text_put("Buddha of ");
    text_put(MONUMENT_NAMES[name % (sizeof MONUMENT_NAMES / sizeof MONUMENT_NAMES[0])]);
}
