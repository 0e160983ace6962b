// The list's cards: a small picture of each slot's level.
#ifndef SCREENS_WORKSHOP_CARDS_H
#define SCREENS_WORKSHOP_CARDS_H

#include "rules/progress/slots.h"
#include "rules/siege/room.h"

#define CARD_TILES 8 // across

// chr/sprites/workshop.png follows those of Siege's sprites that the list needs.
enum {
    SPRITE_HEADING = 0xE0, // two rows of eight
    SPRITE_FIGURE = 0xF0,
    SPRITE_GATE,
    SPRITE_KEEP,
    SPRITE_MINE,
    SPRITE_CORNER
};

// By slot, the top left tile of its card in chr/pictures/workshop.png.
extern const uint8_t card_columns[SLOTS], card_rows[SLOTS];

// With the picture off. The pictures take the background's tiles from this one on.
void cards_begin(uint8_t first_tile);
// The map, from command.level, comes first: rooms make do with the tiles that are left.
void cards_draw_map(void);
void cards_draw_room(uint8_t slot, const SiegeRoom *room);

// The starts, exits, defenders and mines.
void cards_put_sprites(void);

#endif
