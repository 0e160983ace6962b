// All that the opponent remembers. It changes the rest of the state only by giving orders.
#ifndef COMMAND_OPPONENT_MIND_H
#define COMMAND_OPPONENT_MIND_H

#include "rules/command/level.h"

#define ROLL_BYTES (UNITS_PER_SIDE / 8) // a roll has a bit for each of the side's units
#define WAR_HOUSES 4                    // that send waves

// OpponentMind.concerns
#define SEEK_MINE 0x01
#define SEEK_GROVE 0x02
#define SEEK_ROAD 0x04 // to the enemy's Keep
#define CUT_OFF 0x08   // there is none
#define CRAMPED 0x10   // no roomy site is left
#define NO_ROOM 0x20   // nor any site for a big building
#define SHIPPING 0x40  // a wave is taking ship
#define SITE_FOUND 0x80
#define SEEK_RESOURCE (SEEK_MINE | SEEK_GROVE)
#define SEEK_ANY (SEEK_RESOURCE | SEEK_ROAD)

#define NO_GROVE 0xFF // for grove_y
#define SETBACKS_TO_LEAVE 2

typedef struct {
    uint8_t rest;       // chances to think that it will let pass
    uint8_t slot, duty; // whose turn it is, and how far it has got
    uint8_t events_read;
    uint8_t concerns;
    uint8_t mine;             // a piece, or 0
    uint8_t spent_mines;      // a bit for each that it has seen so
    uint8_t grove_x, grove_y; // the next cutter's bamboo, in paces; 0 for none
    uint8_t job;              // the BuildingKind that wants a site
    uint8_t site;             // the piece being built, or 0
    uint8_t ruin_x, ruin_y;   // where it last lost a building or a builder
    uint8_t setbacks;         // there
    int8_t spot_x, spot_y;    // the next place to try, from the Keep
    uint8_t trainable;        // a bit for each UnitKind that a finished building trains
    uint8_t wish;             // the next soldier
    uint8_t garrison[ROLL_BYTES], afield[ROLL_BYTES];
    uint8_t war_houses; // those that have had their turn in this round
    uint8_t cooldown[WAR_HOUSES];
    uint8_t waves_sent, delays; // the times that the next wave has been too few
    uint8_t scouting;           // counts down to 1, when its scouts go; then 0
    uint8_t next_ferry, seats;  // those of the centipedes that wait at home
    uint8_t raider;             // who last struck at its home, plus one; 0 once answered
    uint8_t bane, bane_lead;    // the kind that has killed most, and by how much
    uint8_t grave_x, grave_y, graves;
} OpponentMind;

#endif
