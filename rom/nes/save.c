#include "nes/save.h"

void save_write(uint16_t offset, uint8_t byte) {
    SAVE_RAM[offset] = byte;
}
