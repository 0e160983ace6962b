#include "console/console.h"

#include <string.h>

enum {
    HEADER_SIZE = 16,
    HEADER_MAPPER = 6, // in the upper four bits
    MMC3 = 4,
    BANK_SIZE = 0x2000,
    FIXED_BANKS = 2,
};

enum {
    PPU_PORTS = 0x2000,
    PPU_PORT_COUNT = 8,
    SOUND_PORTS = 0x4000,
    OAM_COPY = 0x4014,
    SOUND_STATUS = 0x4015,
    BATTERY_RAM = 0x6000,
    PROGRAM = 0x8000,
    SAMPLE_PLAYING = 0x10,
    OAM_COPY_CYCLES = 513,
};

enum {
    MAPPER_PORT_MASK = 0xE001,
    MAPPER_SELECT = 0x8000,
    MAPPER_DATA = 0x8001,
    MAPPER_IRQ_LATCH = 0xC000,
    MAPPER_IRQ_RELOAD = 0xC001,
    MAPPER_IRQ_OFF = 0xE000,
    MAPPER_IRQ_ON = 0xE001,
    MAPPER_REGISTERS = 8,
    DOUBLE_TILE_BANKS = 2, // the first registers choose 2 KB each
    FIRST_PROGRAM_REGISTER = 6,
};

enum {
    DOTS_PER_CYCLE = 3,
    DOTS_PER_LINE = 341,
    END_OF_DRAWING = 260, // the dot at which the scroll has moved on and the mapper counts
    BLANK_LINE = 241,
    LINE_BEFORE_PICTURE = 261,
    PATIENCE = 10 * 1000 * 1000, // cycles
};

uint8_t console_read(Console *console, uint16_t address) {
    if (address >= PROGRAM) {
        const size_t window = (size_t)(address - PROGRAM) / BANK_SIZE;
        const size_t bank = window < COUNT_OF(console->mapper.program_banks)
                                ? console->mapper.program_banks[window]
                                : console->program_banks - 2 * FIXED_BANKS + window;
        return console->program[bank * BANK_SIZE + address % BANK_SIZE];
    }
    if (address < PPU_PORTS) {
        return console->ram[address % sizeof console->ram];
    }
    if (address >= BATTERY_RAM) {
        return console->battery_ram[address - BATTERY_RAM];
    }
    if (address < SOUND_PORTS) {
        return ppu_read(&console->ppu, address % PPU_PORT_COUNT);
    }
    // The game times a frame's work with a silent sample. Here there is always time left.
    return address == SOUND_STATUS ? SAMPLE_PLAYING : 0;
}

static void choose_bank(Console *console, unsigned chooser, uint8_t bank) {
    uint8_t *tile_banks = console->ppu.tile_banks;
    if (chooser >= FIRST_PROGRAM_REGISTER) {
        console->mapper.program_banks[chooser - FIRST_PROGRAM_REGISTER] =
            (uint8_t)(bank % console->program_banks);
    } else if (chooser >= DOUBLE_TILE_BANKS) {
        tile_banks[chooser + DOUBLE_TILE_BANKS] = bank % PPU_TILE_BANKS;
    } else {
        tile_banks[2 * chooser] = bank / 2 * 2 % PPU_TILE_BANKS;
        tile_banks[2 * chooser + 1] = tile_banks[2 * chooser] + 1;
    }
}

static void write_mapper(Console *console, unsigned port, uint8_t value) {
    Mapper *mapper = &console->mapper;
    switch (port) {
    case MAPPER_SELECT:
        mapper->selected = value % MAPPER_REGISTERS;
        break;
    case MAPPER_DATA:
        choose_bank(console, mapper->selected, value);
        break;
    case MAPPER_IRQ_LATCH:
        mapper->line_latch = value;
        break;
    case MAPPER_IRQ_RELOAD:
        mapper->lines_left = 0;
        break;
    case MAPPER_IRQ_OFF:
        mapper->irq_enabled = mapper->irq_raised = false;
        break;
    case MAPPER_IRQ_ON:
        mapper->irq_enabled = true;
        break;
    }
}

void console_write(Console *console, uint16_t address, uint8_t value) {
    if (address < PPU_PORTS) {
        console->ram[address % sizeof console->ram] = value;
    } else if (address < SOUND_PORTS) {
        ppu_write(&console->ppu, address % PPU_PORT_COUNT, value);
    } else if (address >= PROGRAM) {
        write_mapper(console, address & MAPPER_PORT_MASK, value);
    } else if (address >= BATTERY_RAM) {
        console->battery_ram[address - BATTERY_RAM] = value;
    } else if (address == OAM_COPY) {
        for (unsigned i = 0; i < PPU_OAM_SIZE; i++) {
            console->ppu.oam[i] = console_read(console, (uint16_t)(value * PPU_OAM_SIZE + i));
        }
        console->cpu.cycles += OAM_COPY_CYCLES;
    }
}

static void end_drawing(Console *console) {
    Mapper *mapper = &console->mapper;
    console->line_is_drawn = true;
    if (!ppu_is_drawing(&console->ppu) ||
        (console->line >= PPU_HEIGHT && console->line != LINE_BEFORE_PICTURE)) {
        return;
    }
    (console->line == LINE_BEFORE_PICTURE ? ppu_next_frame : ppu_next_line)(&console->ppu);
    mapper->lines_left = mapper->lines_left ? mapper->lines_left - 1 : mapper->line_latch;
    mapper->irq_raised |= mapper->irq_enabled && mapper->lines_left == 0;
}

static void begin_line(Console *console) {
    console->line_began += DOTS_PER_LINE;
    console->line_is_drawn = false;
    console->line = console->line == LINE_BEFORE_PICTURE ? 0 : console->line + 1;
    if (console->line < PPU_HEIGHT && console->frame) {
        ppu_paint_line(&console->ppu, console->line, console->frame->colours[console->line]);
    } else if (console->line == LINE_BEFORE_PICTURE) {
        console->ppu.in_blank = false;
    } else if (console->line == BLANK_LINE) {
        console->ppu.in_blank = true;
        if (ppu_wants_nmi(&console->ppu)) {
            cpu_interrupt(console, CPU_NMI_VECTOR);
        }
    }
}

static void step(Console *console) {
    cpu_step(console);
    while (console->cpu.cycles * DOTS_PER_CYCLE - console->line_began >=
           (console->line_is_drawn ? DOTS_PER_LINE : END_OF_DRAWING)) {
        (console->line_is_drawn ? begin_line : end_drawing)(console);
    }
    if (console->mapper.irq_raised && !console->cpu.masks_irq) {
        cpu_interrupt(console, CPU_IRQ_VECTOR);
    }
}

bool console_power_on(Console *console, const Bytes *cartridge) {
    if (cartridge->size < HEADER_SIZE + 2 * FIXED_BANKS * BANK_SIZE ||
        cartridge->data[HEADER_MAPPER] >> 4 != MMC3) {
        return false;
    }
    memset(console, 0, sizeof *console);
    console->program = cartridge->data + HEADER_SIZE;
    console->program_banks = (cartridge->size - HEADER_SIZE) / BANK_SIZE;
    cpu_interrupt(console, CPU_RESET_VECTOR);
    return true;
}

bool console_run_to(Console *console, uint16_t address) {
    const uint64_t limit = console->cpu.cycles + PATIENCE;
    do {
        step(console);
    } while (console->cpu.pc != address && !console->cpu.jammed && console->cpu.cycles < limit);
    return console->cpu.pc == address && !console->cpu.jammed;
}

// The routine returns to an address that the program itself never runs.
bool console_call(Console *console, uint16_t routine) {
    const uint16_t interrupted = console->cpu.pc;
    console->cpu.pc = SOUND_PORTS;
    cpu_call(console, routine);
    const bool returned = console_run_to(console, SOUND_PORTS);
    console->cpu.pc = interrupted;
    return returned;
}
