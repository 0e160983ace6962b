// The score in rom/music.
#ifndef SUPPORT_SHIPPED_SCORE_H
#define SUPPORT_SHIPPED_SCORE_H

#include "music/score.h"

// Read on the first call, which must be made from the project's root.
const Score *shipped_score(void);
const Song *shipped_song(const char *name);

// The path of something that make built, for the caller to free.
char *built_file(const char *name);

#endif
