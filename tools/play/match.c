#include "play/match.h"

#include <stddef.h>

MapCell piece_cell(uint8_t piece) {
    return (MapCell){CELL_OF(command.pieces.x[piece]), CELL_OF(command.pieces.y[piece])};
}

static void read_event(uint8_t number, MatchResult *result, const MatchWatcher *watcher) {
    const uint8_t entry = number % COMMAND_EVENT_RING;
    const CommandEvent event = command.events.kind[entry];
    if (event == COMMAND_EVENT_STRIKE && !result->first_blow) {
        result->first_blow = result->ticks;
    }
    if (watcher && watcher->on_event) {
        watcher->on_event(watcher->context, event, command.events.piece[entry],
                          command.events.detail[entry]);
    }
}

// The ring of events is short, so it is read after every slice.
static void play_tick(MatchResult *result, const MatchWatcher *watcher) {
    result->ticks++;
    do {
        uint8_t read = command.events.written;
        command_slice();
        for (; read != command.events.written; read++) {
            read_event(read, result, watcher);
        }
    } while (command.slice != 0 && command.outcome == COMMAND_PLAYING);
    if (watcher && watcher->after_tick) {
        watcher->after_tick(watcher->context);
    }
}

MatchResult play_match(uint32_t tick_limit, const MatchWatcher *watcher) {
    static const uint8_t WINNERS[] = {
        [COMMAND_PLAYING] = NO_SIDE, [COMMAND_WON] = 0, [COMMAND_LOST] = 1};
    MatchResult result = {0};
    command_start();
    for (size_t side = 0; side < COMMAND_SIDES; side++) {
        result.home[side] = piece_cell(command.sides.keep[side]);
    }
    if (watcher && watcher->on_start) {
        watcher->on_start(watcher->context, &result);
    }
    while (command.outcome == COMMAND_PLAYING && result.ticks < tick_limit) {
        play_tick(&result, watcher);
    }
    result.winner = WINNERS[command.outcome];
    if (watcher && watcher->on_end) {
        watcher->on_end(watcher->context, &result);
    }
    return result;
}
