#include "play/solution.h"

#include "buttons.h"

#include <stdlib.h>

static Fate fate_after(uint8_t pad, uint8_t pad_before) {
    if (siege.phase > PHASE_PLAYING) {
        return siege.phase == PHASE_WON ? FATE_WINS : FATE_DIES;
    }
    if (pad & BUTTON_START) {
        return FATE_PAUSES;
    }
    return pad & BUTTON_SELECT && pad & ~pad_before & BUTTON_LEFT ? FATE_UNDOES : FATE_STAYS;
}

bool solution_replay(const SiegeRoom *room, const Bytes *pads, Solution *solution) {
    *solution = (Solution){0};
    Play play = {.pads = &solution->pads};
    play_start(room);
    for (size_t i = 0; i < pads->size && solution->fate == FATE_STAYS; i++) {
        play_step(&play, pads->data[i]);
        if (siege.phase == PHASE_WAITING) {
            solution->pads.size = 0;
        }
        if (siege.actions > solution->action_count) {
            solution->actions[solution->action_count++] = play.latest;
        }
        solution->fate = fate_after(pads->data[i], i ? pads->data[i - 1] : 0);
    }
    solution->verbs = play.used;
    return solution->fate == FATE_WINS;
}

// From one dig to the next as a difference of cell numbers, or 0 if they share no edge.
static int tunnel_heading(const Action *from, const Action *to) {
    const int across = SIEGE_COLUMN(to->cell) - SIEGE_COLUMN(from->cell);
    const int down = SIEGE_ROW(to->cell) - SIEGE_ROW(from->cell);
    const bool both_dig = from->deed == DEED_DIG && to->deed == DEED_DIG;
    return both_dig && abs(across) + abs(down) == 1 ? to->cell - from->cell : 0;
}

size_t solution_count_ideas(const Solution *solution) {
    size_t count = solution->action_count;
    int tunnel = 0;
    for (size_t i = 1; i < solution->action_count; i++) {
        const int heading = tunnel_heading(&solution->actions[i - 1], &solution->actions[i]);
        tunnel = !tunnel || heading == tunnel ? heading : 0;
        count -= tunnel != 0;
    }
    return count;
}

void describe_action(const Action *action, Bytes *text) {
    static const char *const NAMES[DEED_COUNT] = {
        [DEED_BLOCK] = "block", [DEED_LADDER] = "ladder", [DEED_KEG] = "keg",
        [DEED_FUSE] = "fuse",   [DEED_DIG] = "dig",       [DEED_LIGHT] = "light",
    };
    bytes_print(text, "%s %d,%d", NAMES[action->deed], SIEGE_COLUMN(action->cell),
                SIEGE_ROW(action->cell));
}
