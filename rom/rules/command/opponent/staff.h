// What all the opponent's duties share: whose turn it is, its rolls, and how it gives orders.
#ifndef COMMAND_OPPONENT_STAFF_H
#define COMMAND_OPPONENT_STAFF_H

#include "rules/command/sun/sun.h"
#include "rules/command/world/core.h"

#define MIND command.mind
#define CELL_AT(x, y) (command.level.cells + (y)*MAP_SIZE)[x]
#define CELLS(cells) ((cells)*PACES_PER_CELL)
#define CAMP_REACH 11 // cells from the Keep, in which it builds

// One that is to build nothing that needs power leaves the map's grids as they are.
#define MINDS_POWER (HAS_POWER && (staff.numbers->turrets || staff.numbers->arsenals))

// A duty answers with one of these. All but the first use up the step.
typedef enum {
    NOTHING_TO_DO,
    DONE,
    MORE_TO_DO
} DutyResult;

typedef struct {
    uint8_t side;
    uint8_t first_unit, end_unit;
    uint8_t keep, enemy_keep; // pieces
    uint8_t building;         // the piece whose turn it is
    const OpponentNumbers *numbers;
} Staff;

extern Staff staff;

// Makes MIND and `staff` the side's. Every call needs a dismiss_staff.
void summon_staff(uint8_t side);
void dismiss_staff(void);

uint8_t is_on_roll(const uint8_t *roll, uint8_t unit);
void put_on_roll(uint8_t *roll, uint8_t unit);
void strike_off_roll(uint8_t *roll, uint8_t unit);

// These two make the crew of the next order.
void call_unit(uint8_t unit);
// The soldiers with nothing to do, at home or afield. Returns how many.
uint8_t call_soldiers(uint8_t afield);

// Each gives an order for that crew, and returns the Refusal.
uint8_t order_at_focus(uint8_t kind);
uint8_t order_on_piece(uint8_t kind, uint8_t piece);
uint8_t order_training(uint8_t kind);

// A wait of a minute or more, made up to three lulls longer by chance.
uint8_t unevenly(uint8_t lulls);
uint8_t can_spend(uint16_t gold, uint8_t wood);
// Paces along the longer axis. Makes `piece` the actor.
uint8_t gap_from(uint8_t piece);
// Moves the focus up to `cells` out from a Keep in one direction, as far as an army could go
// straight back. Returns 0 if it finds no open ground.
uint8_t focus_before(uint8_t keep, uint8_t direction, uint8_t cells);
// Where its soldiers gather: a little way from its Keep, if possible towards the enemy's.
void focus_on_muster(void);

#endif
