// The shelf holds a cartridge's rooms, in the one place that `kohei pack` rewrites.
//
// After the label come the head, a 16-bit offset from the head for each room, and the rooms. A room
// is the members of SiegeRoom that follow its cells, its name and hint (each NUL-ended), and its
// cells as runs: a kind in the low bits of a byte, and the run's length less one above it.
//
// If maps are packed too, the offsets are followed by how many maps are played before each room,
// and then by how many there are in all.
#ifndef RULES_SIEGE_SHELF_FORMAT_H
#define RULES_SIEGE_SHELF_FORMAT_H

#include "rules/siege/room.h"

#define SHELF_ROOM_LIMIT 48
#define SHELF_SETTINGS_SIZE (sizeof(SiegeRoom) - SIEGE_CELLS)
#define SHELF_RUN_STEP (SIEGE_KIND_MASK + 1)
#define SHELF_LONGEST_RUN (256 / SHELF_RUN_STEP)

// The label is this text, then the bytes of room after the label as a 16-bit number. The digit
// changes with the format, so that `pack` refuses a cartridge that could not read its rooms.
#define SHELF_MARK "Kohei rooms 1"

// What `kohei pack` was given, and so what the cartridge plays from power-on.
typedef enum {
    PACKED_NOTHING, // it has its title and campaigns
    PACKED_ROOMS,
    PACKED_WITH_MAPS // and perhaps no rooms
} Packing;

typedef struct {
    uint8_t count;
    uint8_t packing;
} ShelfHead;

#endif
