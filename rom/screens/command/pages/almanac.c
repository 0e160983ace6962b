#include "screens/command/pages/almanac.h"

#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/sprites.h"
#include "screens/command/pages/page.h"
#include "screens/command/pages/pause.h"
#include "screens/command/pages/pavilion.h"
#include "screens/command/player.h"
#include "screens/command/sheet.h"
#include "ui/menu.h"

#define NAME_COLUMN 3 // in tiles
#define USE_COLUMN 10
#define ROW_PITCH 2
#define HEADING_ROW 3
#define MIDDLE_ROW 15

typedef struct {
    uint8_t option; // which the map must have
    const char *name, *use;
} Entry;

static const Entry ENTRIES[] = {
    {MAP_SUN, "A day", "Four minutes. A bell rings at dusk"},
    {MAP_SUN, "Night", "Both sides see less far through fog"},
    {MAP_SUN, "Lamp", "Lights the ways near it by night"},
    {MAP_POWER, "Sun mirror", "Makes power by day, most at noon"},
    {MAP_POWER, "Steam plant", "Makes it always. Needs a vent"},
    {MAP_POWER, "Cable", "Joins buildings into a grid"},
    {MAP_POWER, "Battery", "Stores what the grid does not use"},
    {MAP_POWER, "No power", "Stops turrets, lamps and new tanks"},
    {MAP_SURGES, "Surge", "A charged grid may blow up a cable"},
    {MAP_FLARES, "Solar flare", "Stops every machine for a while"},
};
#define ENTRIES_END (ENTRIES + sizeof ENTRIES / sizeof ENTRIES[0])
#define NO_POWER_ENTRY (ENTRIES + 7)

static const Entry *entry;

static void put_bolt(void) {
    sprite_x = (USE_COLUMN - 2) * 8;
    sprite_y = page_row * 8 - 1;
    sprite_flags = PAINT_RED;
    sprite_put_front(PAGE_BATTLE_TILES + TILE_BOLT + 1);
}

static void print_entry(void) {
    if (entry == NO_POWER_ENTRY) {
        put_bolt();
    }
    page_ink = INK_BRIGHT;
    page_print(NAME_COLUMN, entry->name);
    page_row -= ROW_PITCH;
    page_ink = INK_PLAIN;
    page_print(USE_COLUMN, entry->use);
}

void almanac_draw(void) {
    page_open();
    page_add_battle_sprites();
    page_row = HEADING_ROW;
    page_ink = INK_BRIGHT;
    page_print_centred("Sun and power");
    page_row = MIDDLE_ROW;
    for (entry = ENTRIES; entry != ENTRIES_END; ++entry) {
        if (command.level.options & entry->option) {
            page_row -= ROW_PITCH / 2;
        }
    }
    for (entry = ENTRIES; entry != ENTRIES_END; ++entry) {
        if (command.level.options & entry->option) {
            print_entry();
        }
    }
    page_row = PAGE_KEYS_ROW;
    page_ink = INK_BRIGHT;
    page_print_centred("B:Back");
}

uint8_t almanac_listen(void) {
    while (!(pad_pressed[player.seat] & (MENU_ACCEPT | BUTTON_B))) {
        pavilion_animate();
        frame_end();
    }
    return PAUSE_HELP;
}
