// Which page follows which, between the title and a match and from one match to the next.
#ifndef COMMAND_FLOW_H
#define COMMAND_FLOW_H

#include <stdint.h>

#include "portable.h"

typedef enum {
    FLOW_GATE,     // campaign or skirmish
    FLOW_FOR_TWO,  // the muster, set for Versus
    FLOW_FRONTIER, // its own gate
    FLOW_BRIEFING, // of match_mission
    FLOW_PACKED,   // a packed cartridge's maps, if any, that come just before campaign_room
    FLOW_EDIT_MAP, // the Workshop's, with its tests
    FLOW_PLAY_MAP, // the same map, which must be playable
    FLOW_DEMO,     // the attract mode's match
    FLOW_TOUR_BATTLE,
    FLOW_TOUR_FRONTIER,
    FLOW_RESULTS, // of the match that was just left
    // The rest are only reached from those.
    FLOW_MUSTER,
    FLOW_MISSIONS,
    FLOW_MATCH,
    FLOW_MATCH_AS_WRITTEN, // with the map's own seed, as `kohei sim` deals it
    FLOW_EXPEDITION,       // the ledger's
    FLOW_TITLE
} FlowStep;

FAR_BEGIN(BANK_COMMAND_PAGES)

// Shows pages from this step on. Returns 1 with all set for command_start, or 0 for the title.
// It returns rather than play the match itself, which needs all of the CPU's stack.
uint8_t flow_to_match(uint8_t step);

// In play, once `outcome` is set: saves a mission that is won. That takes a whole frame, so it is
// done in parts, counted from 0.
#define FLOW_SAVING_PARTS 2
void flow_save_outcome(uint8_t part);

FAR_END

#endif
