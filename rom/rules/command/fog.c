#include "rules/command/fog.h"

#include "rules/command/map.h"

#define FOG_SIDE (command.fog.next >= FOG_SIDE_BYTES)

uint8_t sees_focus(uint8_t side) {
    return watchers_of_focus() & WATCHER(side);
}

void notice_focus(void) {
    static uint8_t cell, watcher, slot, stage;

    slice_work += WORK_AIM;
    cell = cell_at_focus();
    if (cell & CELL_IS_BUILDING) {
        slot = SLOT_OF(cell);
        stage = command.buildings.stage[slot];
        if (stage != command.buildings.known_stage[slot] && SIDE_OF(slot) != FOG_SIDE) {
            slice_work += WORK_DEED;
            command.buildings.known_stage[slot] = stage;
            act_as(BUILDING_PIECE(slot));
            change_footprint(slot | CELL_IS_BUILDING);
        }
        return;
    }
    watcher = WATCHER(FOG_SIDE);
    if (!IS_BAMBOO(cell) && !(uint8_t)(cell & watcher)) {
        change_cell(cell | watcher);
    }
}

void fog_step(void) {
    static uint8_t first;

    slice_work += WORK_FOG;
    first = FIRST_UNIT(FOG_SIDE);
    if (command.fog.phase == FOG_RENEWING) {
        renew_sight();
        if (first != FIRST_UNIT(FOG_SIDE)) {
            command.fog.phase = FOG_UNITS;
        }
        return;
    }
    if (command.fog.phase == FOG_BUILDINGS) {
        open_eyes(BUILDING_PIECE(first));
    } else {
        close_eyes(command.outcome == COMMAND_PLAYING ? 0 : UINT8_MAX);
        open_eyes(first);
    }
    ++command.fog.phase;
}

#ifndef __CC65__ // twins in fog.s

#define BLOCK_PACES (2 * PACES_PER_CELL)
#define BLOCKS_A_COLUMN 4
#define REACH 4 // cells beyond a block, but less in its last two rows each way
#define NIGHT_REACH (REACH - 2)

static uint8_t has_focus(const uint8_t *plane, uint8_t side) {
    const int x = CELL_OF(focus.x);
    return (plane[FOG_BYTE(side, x, CELL_OF(focus.y))] & FOG_MASK(x)) != 0;
}

uint8_t watchers_of_focus(void) {
    return (uint8_t)((has_focus(command.fog.sight, 0) ? WATCHER(0) : 0) |
                     (has_focus(command.fog.sight, 1) ? WATCHER(1) : 0));
}

uint8_t has_seen_focus(uint8_t side) {
    return has_focus(command.fog.seen, side);
}

void close_eyes(uint8_t fill) {
    for (int at = 0; at < EYE_BYTES; ++at) {
        command.fog.eyes[at] = fill;
    }
}

static uint8_t *eyes_at(int column, int block_y) {
    return &command.fog.eyes[column * EYE_COLUMN_BYTES + EYE_MARGIN + block_y];
}

void open_eyes(uint8_t first) {
    const int end = first + (first < MAX_UNITS ? UNITS_PER_SIDE : BUILDINGS_PER_SIDE);

    for (int piece = first; piece < end; ++piece) {
        if (!command.pieces.kind[piece] ||
            (piece >= MAX_UNITS && command.buildings.stage[SLOT_OF(piece)] == STAGE_PLAN)) {
            continue;
        }
        for (int column = 0; column < FOG_COLUMNS; ++column) {
            const int bit =
                command.pieces.x[piece] / BLOCK_PACES - column * BLOCKS_A_COLUMN + EYE_MARGIN;
            if (bit >= 0 && bit < 8) {
                *eyes_at(column, command.pieces.y[piece] / BLOCK_PACES) |= (uint8_t)(1 << bit);
            }
        }
    }
}

static uint8_t seen_by(uint8_t eyes, int reach) {
    uint32_t cells = 0; // from eight left of the column

    for (int bit = 0; eyes >> bit; ++bit) {
        if (eyes >> bit & 1) {
            cells |= ((1u << (2 + 2 * reach)) - 1) << (8 + 2 * (bit - EYE_MARGIN) - reach);
        }
    }
    return (uint8_t)(cells >> 8);
}

static void report_run(int column, int y, uint8_t cells, uint8_t flag) {
    const uint8_t entry = command.changes.written++ & (CHANGED_CELL_RING - 1);
    int first = 0, last = 7;

    while (!(cells >> first & 1)) {
        ++first;
    }
    while (!(cells >> last & 1)) {
        --last;
    }
    command.changes.x[entry] = (uint8_t)(column * 8 + first + (last - first) * CHANGE_ONE_MORE);
    command.changes.y[entry] = (uint8_t)(y | flag | (FOG_SIDE ? CHANGE_SECOND_SIDE : 0));
}

static void report_discoveries(int column, int y, uint8_t cells) {
    while (cells) {
        const uint8_t later_runs = cells & (uint8_t)((cells | (cells - 1)) + 1);
        report_run(column, y, cells ^ later_runs, CHANGE_DISCOVERY);
        cells = later_runs;
    }
}

// Returns how many changes it reported. Discoveries count as one, in however many runs.
static int renew_byte(int column, int y, uint8_t by_day, uint8_t by_night) {
    const uint8_t at = command.fog.next, before = command.fog.sight[at];
    const uint8_t now =
        command.sun.dark ? by_night | (by_day & command.fields.room.lent.light[at % FOG_SIDE_BYTES])
                         : by_day;
    const uint8_t discovered = now & (uint8_t)~command.fog.seen[at];

    if (now == before) {
        return 0;
    }
    command.fog.sight[at] = now;
    command.fog.seen[at] |= now;
    report_run(column, y, now ^ before, CHANGE_SIGHT);
    report_discoveries(column, y, discovered);
    for (int bit = 0; bit < 8; ++bit) {
        focus = (Point){MIDDLE_OF(column * 8 + bit), MIDDLE_OF(y)};
        if ((now & ~before) >> bit & 1 && (cell_at_focus() & (CELL_IS_BUILDING | CELL_NOTICED))) {
            notice_focus();
        }
    }
    return discovered ? 2 : 1;
}

void renew_sight(void) {
    const int column = command.fog.next / MAP_SIZE % FOG_COLUMNS;
    int changes = 0;

    do {
        const int y = command.fog.next % MAP_SIZE;
        const uint8_t *eyes = eyes_at(column, y / 2);
        const uint8_t near = seen_by(eyes[-1] | eyes[0] | eyes[1], REACH);
        const uint8_t by_night = seen_by(eyes[-1] | eyes[0] | eyes[1], NIGHT_REACH);
        changes += renew_byte(
            column, y, near | seen_by(eyes[-2], REACH - 1) | seen_by(eyes[2], REACH - 2), by_night);
        ++command.fog.next;
        changes +=
            renew_byte(column, y + 1,
                       near | seen_by(eyes[-2], REACH - 2) | seen_by(eyes[2], REACH - 1), by_night);
        ++command.fog.next;
    } while (command.fog.next % MAP_SIZE && changes < FOG_CHANGES_A_STEP);
}

#endif
