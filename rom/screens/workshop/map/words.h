// What the editor's two bars say.
//
//   the tabs
//   the chosen item, or the settings
//
//   what is under the cursor, or a complaint
//   what the buttons do
#ifndef SCREENS_WORKSHOP_MAP_WORDS_H
#define SCREENS_WORKSHOP_MAP_WORDS_H

#include <stdint.h>

// A bit for each line.
#define WORDS_TABS 0x01
#define WORDS_CHOICE 0x02
#define WORDS_CURSOR 0x04
#define WORDS_KEYS 0x08
#define WORDS_ALL 0x0F

extern uint8_t map_words_stale;

// A MapFault to explain, on a red bar.
extern uint8_t map_complaint;

// With the picture off, and the brush judged.
void map_words_open(void);

// Writes one stale line. It touches nothing of the picture.
void map_words_write(void);

// Queues what there is room and time for.
void map_words_send(void);

#endif
