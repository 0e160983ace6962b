// Pads in a file: an FCEUX movie (.fm2) or the project's replay text (.pad).
#ifndef PLAY_REPLAY_FILE_H
#define PLAY_REPLAY_FILE_H

#include "play/solution.h"

bool is_replay_path(const char *path);
// Both go by the path's extension. Reading appends the first pad's buttons, or reports why not.
bool replay_read(const char *path, Bytes *pads);
void replay_encode(const char *path, const Solution *solution, Bytes *text);

#endif
