#include "screens/shelf/shelf.h"

#include <stddef.h>
#include <string.h>

#include "rules/siege/siege.h"
#include "screens/title/demo.h"
#include "screens/workshop/room/trial.h"
#include "ui/text.h"

#ifdef BOARD_UNROM
#define IF_ON_TRIAL(room, instead)
#else
#define IF_ON_TRIAL(room, instead)                                                                 \
    if ((room) >= SHELF_ROOM_LIMIT) {                                                              \
        instead;                                                                                   \
        return;                                                                                    \
    }
#endif

#define SETTING(member) (offsetof(SiegeRoom, member) - SIEGE_CELLS)

extern const struct {
    ShelfHead head;
    uint16_t offsets[SHELF_ROOM_LIMIT];
} shelf;

// In runs.s.
void shelf_expand_runs(const char *runs);

static const uint8_t *settings_of(uint8_t room) {
    return (const uint8_t *)&shelf + shelf.offsets[room];
}

static const char *name_of(uint8_t room) {
    return (const char *)settings_of(room) + SHELF_SETTINGS_SIZE;
}

static const char *after(const char *string) {
    return strchr(string, '\0') + 1;
}

uint8_t shelf_count(void) {
    return shelf.head.count;
}

uint8_t shelf_packing(void) {
    return shelf.head.packing;
}

#ifndef BOARD_UNROM
uint8_t shelf_maps_before(uint8_t room) {
    if (shelf.head.packing != PACKED_WITH_MAPS) {
        return 0;
    }
    return ((const uint8_t *)(shelf.offsets + shelf.head.count))[room];
}
#endif

void shelf_load(uint8_t room) {
    IF_ON_TRIAL(room, trial_load())
    memcpy((uint8_t *)&siege.room + SIEGE_CELLS, settings_of(room), SHELF_SETTINGS_SIZE);
    shelf_expand_runs(after(after(name_of(room))));
}

uint8_t shelf_theme(uint8_t room) {
    return settings_of(room)[SETTING(theme)];
}

uint8_t shelf_par(uint8_t room) {
    return settings_of(room)[SETTING(par)];
}

void shelf_put_name(uint8_t room) {
    IF_ON_TRIAL(room, trial_put_name())
    text_put(name_of(room));
}

void shelf_put_hint(uint8_t room) {
    IF_ON_TRIAL(room, trial_put_hint())
    text_put(demo ? demo_words : after(name_of(room)));
}
