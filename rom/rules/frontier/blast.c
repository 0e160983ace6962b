#include "rules/frontier/blast.h"

#include "rules/frontier/common.h"

#define BLAST FRONTIER.blast
#define RAIDERS_A_TICK 8 // so that each is tried twice as it crosses a cell
#define WORK_VICTIM 70
#define WORK_TREAD 6

void begin_blast(uint8_t is_laid) {
    BLAST.x = focus.x;
    BLAST.y = focus.y;
    BLAST.next = 0;
    BLAST.is_laid = is_laid;
    FRONTIER.has_work = 1;
    report_here(is_laid ? FRONTIER_EVENT_LAID_BLAST : FRONTIER_EVENT_BLAST);
}

void blast_step(void) {
    spend(WORK_VICTIM);
    focus.x = BLAST.x;
    focus.y = BLAST.y;
    box_round_focus(BLAST_RADIUS);
    box.first = BLAST.next;
    box.end = FIRST_WALL_PIECE;
    actor.target = first_in_box();
    if (actor.target == NO_PIECE) {
        BLAST.x = 0;
        return;
    }
    BLAST.next = actor.target + 1;
    actor.piece = actor.target;
    if (!BLAST.is_laid) {
        if (actor.target != MONUMENT) {
            wound(BLAST_DAMAGE);
        }
    } else if (SIDE_OF(actor.target)) {
        wound(LAID_MINE_DAMAGE);
    }
}

void try_laid_mines(void) {
    static uint8_t unit;

    unit = (uint8_t)(command.tick * RAIDERS_A_TICK) & (UNITS_PER_SIDE - 1);
    unit |= SECOND_SIDE_BIT;
    do {
        if (command.pieces.kind[unit] && !BLAST.x) {
            spend(WORK_TREAD);
            focus.x = command.pieces.x[unit];
            focus.y = command.pieces.y[unit];
            if ((look_here() & (CELL_KIND_MASK | CELL_GROUND_MASK)) == CELL_LAID_MINE) {
                centre_focus();
                change_ground(TERRAIN_GRASS);
                begin_blast(1);
            }
        }
    } while (++unit & (RAIDERS_A_TICK - 1));
}
