// Plays a match of Command in which the computer, or nobody, leads each side.
#ifndef PLAY_MATCH_H
#define PLAY_MATCH_H

#include "rules/command/command.h"

#define TICKS_PER_MINUTE (60 * TICKS_PER_SECOND)

typedef struct {
    uint8_t x, y;
} MapCell;

typedef struct {
    uint8_t winner;              // a side, or NO_SIDE if the time ran out
    uint32_t ticks;              // the one in which it ended included
    uint32_t first_blow;         // the tick in which the sides met, counting from 1; or 0
    MapCell home[COMMAND_SIDES]; // each Keep's top-left cell
} MatchResult;

// Told what happens as it happens, with `command` there to be read. Any function may be NULL.
typedef struct {
    void (*after_tick)(void *context);
    void (*on_event)(void *context, CommandEvent event, uint8_t piece, uint8_t detail);
    void *context;
    void (*on_start)(void *context, const MatchResult *result); // only `home` is known yet
    void (*on_end)(void *context, const MatchResult *result);
} MatchWatcher;

// Starts the match that is set out in command.level and command.scenario, and plays it to its
// outcome or its last tick. `watcher` may be NULL.
MatchResult play_match(uint32_t tick_limit, const MatchWatcher *watcher);

// Where a piece is, or was when it fell.
MapCell piece_cell(uint8_t piece);

#endif
