#include "nes/probe.h"

uint8_t frames_done;
uint8_t ticks_done;
uint8_t live_units;
uint8_t outcome;
