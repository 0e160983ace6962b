// Just enough of an NTSC console and a TNROM board to let the cartridge draw its own levels. It has
// no sound, and nobody at the pads. A Console may be copied, to go back to that moment.
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "console/cpu.h"
#include "console/ppu.h"
#include "io/memory.h"

typedef struct {
    uint8_t colours[PPU_HEIGHT][PPU_WIDTH];
} Frame;

// The MMC3.
typedef struct {
    uint8_t selected;
    uint8_t program_banks[2];
    uint8_t line_latch, lines_left;
    bool irq_enabled, irq_raised;
} Mapper;

struct Console {
    Cpu cpu;
    Ppu ppu;
    Mapper mapper;
    const uint8_t *program;
    size_t program_banks;
    uint8_t ram[0x800];
    uint8_t battery_ram[0x2000];
    uint64_t line_began; // in the picture unit's dots since power-on
    unsigned line;
    bool line_is_drawn;
    Frame *frame; // where lines are painted; NULL while nobody is looking
};

// Returns false if the file is no TNROM cartridge. It must outlast the console.
bool console_power_on(Console *console, const Bytes *cartridge);

// Each returns false if the program jams, or takes more than a few seconds of its own time.
bool console_run_to(Console *console, uint16_t address);
// Runs a routine that takes no arguments until it returns, in the bank that is mapped.
bool console_call(Console *console, uint16_t routine);

uint8_t console_read(Console *console, uint16_t address);
void console_write(Console *console, uint16_t address, uint8_t value);

#endif
