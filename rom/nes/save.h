// The battery RAM of the full cartridge. Reset has switched it on.
#ifndef NES_SAVE_H
#define NES_SAVE_H

#include <stdint.h>

#define SAVE_RAM ((uint8_t *)0x6000)

void save_write(uint16_t offset, const void *bytes, uint16_t count);

#endif
