// The lines of text above and below the staff engine. Each is drawn with the picture off.
#ifndef COMMAND_BRIEFING_NOTES_H
#define COMMAND_BRIEFING_NOTES_H

#include <stdint.h>

// The name of page_map and its password, and the goal of the scenario in `command`.
void notes_print_mission(void);
// What stands in their place once the war is over.
void notes_print_peace(void);

// The line that names the buttons. It must be the last to be opened.
void notes_open_prompt(const char *words);
// With the picture on: changes it, a few tiles in each call.
void notes_prompt(const char *words);

#endif
