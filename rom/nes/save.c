#include "nes/save.h"

#include <string.h>

void save_write(uint16_t offset, const void *bytes, uint16_t count) {
    memcpy(SAVE_RAM + offset, bytes, count);
}
