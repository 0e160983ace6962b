#include "rules/siege/fire.h"

#include "rules/siege/defenders.h"
#include "rules/siege/light.h"
#include "rules/siege/sapper.h"

#define BLAST_WIDTH 3

void siege_light(uint8_t keg_countdown) {
    static uint8_t contents;

    contents = siege_kind_of(siege_site);
    if (contents == CELL_KEG)
        contents = keg_countdown | CELL_LIT_KEG;
    else if (contents == CELL_FUSE)
        contents = FUSE_SWEEPS * ONE_SWEEP | CELL_LIT_FUSE;
    else
        return;
    // A sweep that has yet to pass must not count, or fire would run faster up and to the left.
    if (siege_site < siege.sweep_cell || !siege.sweep_cell)
        contents += ONE_SWEEP;
    siege_put(contents);
}

static void pass_flame_to(uint8_t cell) {
    siege_site = cell;
    siege_light(KEG_SWEEPS * ONE_SWEEP);
}

void siege_burn_out_fuse(void) {
    static uint8_t fuse;

    fuse = siege_site;
    siege_put(CELL_AIR);
    pass_flame_to(ABOVE(fuse));
    pass_flame_to(BELOW(fuse));
    pass_flame_to(siege_left_of(fuse));
    pass_flame_to(siege_right_of(fuse));
}

uint8_t siege_blast_reaches(uint8_t cell) {
    static uint8_t from_corner;

    // A row's ends do not meet, so the column is checked apart from the row.
    from_corner = SIEGE_COLUMN(cell);
    from_corner -= SIEGE_COLUMN(siege_site);
    if (++from_corner >= BLAST_WIDTH || cell == SIEGE_OUTSIDE)
        return 0;
    from_corner = SIEGE_CELL_Y(cell);
    from_corner -= SIEGE_CELL_Y(siege_site);
    from_corner += SIEGE_CELL_SIZE;
    return from_corner < BLAST_WIDTH * SIEGE_CELL_SIZE;
}

void siege_explode(void) {
    siege_put(CELL_AIR);
    siege_report(EVENT_BLAST);
    siege_flash();
    siege.blast_cell = BELOW(siege_site);
    siege.blast_rows = BLAST_WIDTH;
    siege_blast_defenders();
    if (siege_blast_reaches(siege_sapper_cell()))
        siege_kill_sapper(DEATH_BLAST);
}

static void blast(uint8_t cell) {
    static uint8_t kind;

    siege_site = cell;
    kind = siege_kind_of(siege_site);
    if (kind >= CELL_KEG && kind <= CELL_LIT_FUSE)
        siege_light(CHAIN_SWEEPS * ONE_SWEEP);
    else if (kind != CELL_AIR && !(siege_cell_flags[kind] & CELL_IS_BLASTPROOF))
        siege_clear();
}

void siege_spread_blast(void) {
    blast(siege_left_of(siege.blast_cell));
    blast(siege.blast_cell);
    blast(siege_right_of(siege.blast_cell));
    siege.blast_cell = ABOVE(siege.blast_cell);
    --siege.blast_rows;
}
