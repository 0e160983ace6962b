// The console's processor: a 6502 with no decimal mode, and only its official instructions.
#ifndef CONSOLE_CPU_H
#define CONSOLE_CPU_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CPU_NMI_VECTOR = 0xFFFA,
    CPU_RESET_VECTOR = 0xFFFC,
    CPU_IRQ_VECTOR = 0xFFFE,
};

typedef struct Console Console;

typedef struct {
    uint16_t pc;
    uint8_t a, x, y, stack;
    bool carry, zero, masks_irq, overflow, negative;
    bool jammed; // it has met a byte that is no instruction
    uint64_t cycles;
} Cpu;

// Carries out one instruction.
void cpu_step(Console *console);
void cpu_interrupt(Console *console, uint16_t vector);
// As a JSR would, so that the routine returns to the present instruction.
void cpu_call(Console *console, uint16_t routine);

#endif
