// The fall of a fortress, after its last room is won.
#ifndef SCREENS_SIEGE_SET_PIECE_H
#define SCREENS_SIEGE_SET_PIECE_H

// Brings down everything built in the room. The rules are over, so it works on their cells.
void set_piece_show(void);

#endif
