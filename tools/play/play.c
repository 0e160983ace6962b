#include "play/play.h"

void play_start(const SiegeRoom *room) {
    siege.room = *room;
    siege_start();
}

Verbs verbs_of_deed(Deed deed) {
    // A keg is only a step to stand on until it goes off.
    static const Verbs VERBS[DEED_COUNT] = {
        [DEED_DIG] = VERB_BIT(VERB_DIG),
        [DEED_BLOCK] = VERB_BIT(VERB_BLOCK),
        [DEED_LADDER] = VERB_BIT(VERB_LADDER),
        [DEED_FUSE] = VERB_BIT(VERB_FUSE),
    };
    return VERBS[deed];
}

static Deed deed_of(uint8_t work, uint8_t piece) {
    return work == WORK_DIG ? DEED_DIG : work == WORK_LIGHT ? DEED_LIGHT : (Deed)piece;
}

static void note_events(Play *play, unsigned from) {
    for (unsigned i = from; i != siege.next_event; i = (i + 1) % SIEGE_EVENT_RING) {
        if (siege.event_kind[i] == EVENT_BLAST) {
            play->used |= VERB_BIT(VERB_BLAST);
        }
    }
}

static void note_changes(Play *play, unsigned from) {
    for (unsigned i = from; i != siege.next_change; i = (i + 1) % SIEGE_CHANGE_RING) {
        if (SIEGE_KIND(siege.room.cells[siege.changed_cell[i]]) == CELL_FALLING) {
            play->used |= VERB_BIT(VERB_COLLAPSE);
        }
    }
}

bool play_step(Play *play, uint8_t pad) {
    const uint8_t event = siege.next_event, change = siege.next_change, actions = siege.actions;
    const uint8_t work = siege.work, piece = siege.piece, mark = siege.mark;
    siege_step(pad);
    if (siege.actions != actions) {
        play->latest = (Action){deed_of(work, piece), mark, play->pads ? play->pads->size : 0};
        play->used |= verbs_of_deed(play->latest.deed);
    }
    if (play->pads) {
        bytes_push(play->pads, pad);
    }
    note_events(play, event);
    note_changes(play, change);
    return siege.phase <= PHASE_PLAYING && !(play->used & play->forbidden);
}
