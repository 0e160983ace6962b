// The names and lengths that an NSF player shows, as NSFe chunks. Songs come first, then effects.
#ifndef MUSIC_NSF_TAGS_H
#define MUSIC_NSF_TAGS_H

#include "music/score.h"

void emit_nsf_tags(const Score *score, Bytes *file);

#endif
