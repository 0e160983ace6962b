// How the briefing shares out the screen and the tiles. Its bands have 128 tiles each of their own,
// and the 128 at $0800 between them:
//
//   BAND_WORLD  $0000  chr/pictures/briefing.png, which may run on to TILE_TAPE_ART
//   BAND_BAR    $1800  six lines of the tape; the other two end the shared tiles
//   BAND_NOTE   $1000  chr/sprites/briefing.png, then the notes: heading, orders and prompt
#ifndef COMMAND_BRIEFING_LAYOUT_H
#define COMMAND_BRIEFING_LAYOUT_H

#include "screens/command/words/bar.h"

#define SCREEN_COLUMNS 32
#define SCREEN_ROWS 30

// Each band's first line on the screen, and in the picture.
#define HEADING_TOP 11
#define ENGINE_TOP 20
#define ENGINE_Y 16
#define TAPE_TOP 112
#define ROLLER_TOP 182
#define ROLLER_Y 176
#define NOTES_TOP 193
#define NOTES_Y 196
#define NOTES_BOTTOM 229

// Rows of the first nametable.
#define HEADING_ROW 0
#define ORDERS_ROW 25 // two, with the slip's edges above and below
#define PROMPT_ROW 28

// In chr/sprites/briefing.png. A drum's two blocks are its open mouth and its gesture.
#define BLOCK_DRUMS 0x00
#define BLOCK_COG 0x0C // two frames
#define TILE_BLANK 0x20
#define TILE_MORE 0x21  // the left half
#define TILE_TAIL 0x22  // likewise
#define TILE_SPARK 0x23 // bright, then dying
#define TILE_SLIP 0x25  // its top, its left, its paper, its right and its bottom
#define TILE_NOTES 0x2A

#define TILE_TAPE_ART 194 // chr/frames/briefing_tape.png

// The bars are not shown, so their lines are free.
#define NOTE_LINE bar_lines
#define TAPE_LINE (bar_lines + 1)
#define EXCERPT (bar_lines[2].characters)

#endif
