// The sprites on the pause's chart: the pieces that the player knows of, his goal and his cursor.
#ifndef COMMAND_MARKERS_H
#define COMMAND_MARKERS_H

// Once the chart is drawn and the objective measured.
void markers_place(void);

void markers_move_cursor(void);
void markers_plant_flag(void); // at the cursor

// Call in every frame that has the time.
void markers_turn_about(void);

#endif
