// Writes a score as manuscript text for the cartridge.
#ifndef MUSIC_EMIT_H
#define MUSIC_EMIT_H

#include "music/score.h"

// The driver's tables, for ca65.
void emit_assembly(const Score *score, Bytes *text);
// SONG_* and EFFECT_*, for C.
void emit_header(const Score *score, Bytes *text);

#endif
