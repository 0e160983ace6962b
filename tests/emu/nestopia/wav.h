// Sound as a .wav file.
#ifndef NESTOPIA_WAV_H
#define NESTOPIA_WAV_H

#include "io/memory.h"

// The samples are 16-bit mono, in the host's byte order.
void encode_wav(const Bytes *samples, uint32_t rate, Bytes *file);

#endif
