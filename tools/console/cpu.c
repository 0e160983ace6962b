#include "console/console.h"

enum {
    STACK_PAGE = 0x100,
    PAGE_MASK = 0xFF00,
    SIGN = 0x80,
    INTERRUPT_CYCLES = 7,
};

enum {
    FLAG_CARRY = 0x01,
    FLAG_ZERO = 0x02,
    FLAG_MASKS_IRQ = 0x04,
    FLAG_OVERFLOW = 0x40,
    FLAG_NEGATIVE = 0x80,
};

// clang-format off
typedef enum {
    JAM,
    ORA, AND, EOR, ADC, LDA, CMP, SBC, LDX, LDY, CPX, CPY, BIT, // these read an operand,
    ASL, ROL, LSR, ROR, DEC, INC,                               // these change it,
    STA, STX, STY,                                              // and these replace it
    BPL, BMI, BVC, BVS, BCC, BCS, BNE, BEQ, JMP, JSR, RTS, RTI, PHP, PLP, PHA, PLA,
    INX, INY, DEX, DEY, TAX, TAY, TXA, TYA, TSX, TXS, CLC, SEC, CLI, SEI, CLV, NOP,
} Operation;

typedef enum {
    IMPLIED, IMMEDIATE, ZERO, ZERO_X, ZERO_Y, ABSOLUTE, ABSOLUTE_X, ABSOLUTE_Y,
    INDIRECT, INDIRECT_X, INDIRECT_Y,
} Mode;

typedef struct {
    Operation operation;
    Mode mode;
    uint8_t cycles; // without those for a branch, or for a read across a page
} Instruction;

#define ON_ACCUMULATOR(base, name) \
    [base + 0x01] = {name, INDIRECT_X, 6}, [base + 0x05] = {name, ZERO, 3}, \
    [base + 0x09] = {name, IMMEDIATE, 2},  [base + 0x0D] = {name, ABSOLUTE, 4}, \
    [base + 0x11] = {name, INDIRECT_Y, 5}, [base + 0x15] = {name, ZERO_X, 4}, \
    [base + 0x19] = {name, ABSOLUTE_Y, 4}, [base + 0x1D] = {name, ABSOLUTE_X, 4}
#define ON_MEMORY(base, name) \
    [base + 0x06] = {name, ZERO, 5},   [base + 0x0E] = {name, ABSOLUTE, 6}, \
    [base + 0x16] = {name, ZERO_X, 6}, [base + 0x1E] = {name, ABSOLUTE_X, 7}
#define SHIFT(base, name) ON_MEMORY(base, name), [base + 0x0A] = {name, IMPLIED, 2}
#define ON_INDEX(base, name) \
    [base] = {name, IMMEDIATE, 2}, [base + 0x04] = {name, ZERO, 3}, \
    [base + 0x0C] = {name, ABSOLUTE, 4}
#define BRANCH(code, name) [code] = {name, IMMEDIATE, 2}
#define BARE(code, name) [code] = {name, IMPLIED, 2}

static const Instruction INSTRUCTIONS[UINT8_MAX + 1] = {
    ON_ACCUMULATOR(0x00, ORA), ON_ACCUMULATOR(0x20, AND), ON_ACCUMULATOR(0x40, EOR),
    ON_ACCUMULATOR(0x60, ADC), ON_ACCUMULATOR(0xA0, LDA), ON_ACCUMULATOR(0xC0, CMP),
    ON_ACCUMULATOR(0xE0, SBC),
    SHIFT(0x00, ASL), SHIFT(0x20, ROL), SHIFT(0x40, LSR), SHIFT(0x60, ROR),
    ON_MEMORY(0xC0, DEC), ON_MEMORY(0xE0, INC),
    ON_INDEX(0xA0, LDY), [0xB4] = {LDY, ZERO_X, 4}, [0xBC] = {LDY, ABSOLUTE_X, 4},
    ON_INDEX(0xA2, LDX), [0xB6] = {LDX, ZERO_Y, 4}, [0xBE] = {LDX, ABSOLUTE_Y, 4},
    ON_INDEX(0xC0, CPY), ON_INDEX(0xE0, CPX),
    [0x24] = {BIT, ZERO, 3},       [0x2C] = {BIT, ABSOLUTE, 4},
    [0x81] = {STA, INDIRECT_X, 6}, [0x85] = {STA, ZERO, 3},   [0x8D] = {STA, ABSOLUTE, 4},
    [0x91] = {STA, INDIRECT_Y, 6}, [0x95] = {STA, ZERO_X, 4}, [0x99] = {STA, ABSOLUTE_Y, 5},
    [0x9D] = {STA, ABSOLUTE_X, 5},
    [0x86] = {STX, ZERO, 3},       [0x96] = {STX, ZERO_Y, 4}, [0x8E] = {STX, ABSOLUTE, 4},
    [0x84] = {STY, ZERO, 3},       [0x94] = {STY, ZERO_X, 4}, [0x8C] = {STY, ABSOLUTE, 4},
    BRANCH(0x10, BPL), BRANCH(0x30, BMI), BRANCH(0x50, BVC), BRANCH(0x70, BVS),
    BRANCH(0x90, BCC), BRANCH(0xB0, BCS), BRANCH(0xD0, BNE), BRANCH(0xF0, BEQ),
    [0x4C] = {JMP, ABSOLUTE, 3}, [0x6C] = {JMP, INDIRECT, 5}, [0x20] = {JSR, ABSOLUTE, 6},
    [0x60] = {RTS, IMPLIED, 6},  [0x40] = {RTI, IMPLIED, 6},
    [0x08] = {PHP, IMPLIED, 3},  [0x28] = {PLP, IMPLIED, 4},
    [0x48] = {PHA, IMPLIED, 3},  [0x68] = {PLA, IMPLIED, 4},
    BARE(0xE8, INX), BARE(0xC8, INY), BARE(0xCA, DEX), BARE(0x88, DEY),
    BARE(0xAA, TAX), BARE(0xA8, TAY), BARE(0x8A, TXA), BARE(0x98, TYA),
    BARE(0xBA, TSX), BARE(0x9A, TXS), BARE(0x18, CLC), BARE(0x38, SEC),
    BARE(0x58, CLI), BARE(0x78, SEI), BARE(0xB8, CLV), BARE(0xEA, NOP),
    BARE(0xD8, NOP), BARE(0xF8, NOP), // CLD and SED
};
// clang-format on

static void push(Console *console, unsigned byte) {
    console_write(console, STACK_PAGE + console->cpu.stack--, (uint8_t)byte);
}

static uint8_t pull(Console *console) {
    return console_read(console, STACK_PAGE + ++console->cpu.stack);
}

static void push_word(Console *console, unsigned word) {
    push(console, word >> 8);
    push(console, word);
}

static uint16_t pull_word(Console *console) {
    const uint8_t low = pull(console);
    return (uint16_t)(pull(console) << 8 | low);
}

static void push_flags(Console *console) {
    const Cpu *cpu = &console->cpu;
    push(console, (cpu->carry ? FLAG_CARRY : 0U) | (cpu->zero ? FLAG_ZERO : 0U) |
                      (cpu->masks_irq ? FLAG_MASKS_IRQ : 0U) |
                      (cpu->overflow ? FLAG_OVERFLOW : 0U) | (cpu->negative ? FLAG_NEGATIVE : 0U));
}

static void pull_flags(Console *console) {
    Cpu *cpu = &console->cpu;
    const uint8_t flags = pull(console);
    cpu->carry = flags & FLAG_CARRY;
    cpu->zero = flags & FLAG_ZERO;
    cpu->masks_irq = flags & FLAG_MASKS_IRQ;
    cpu->overflow = flags & FLAG_OVERFLOW;
    cpu->negative = flags & FLAG_NEGATIVE;
}

// A pointer's second byte is in the same page as its first.
static uint16_t read_pointer(Console *console, uint16_t address) {
    const uint16_t next = (uint16_t)((address & PAGE_MASK) | (uint8_t)(address + 1));
    return (uint16_t)(console_read(console, address) | console_read(console, next) << 8);
}

static uint8_t fetch(Console *console) {
    return console_read(console, console->cpu.pc++);
}

static uint16_t fetch_word(Console *console) {
    const uint8_t low = fetch(console);
    return (uint16_t)(fetch(console) << 8 | low);
}

static uint16_t indexed(Cpu *cpu, Operation operation, uint16_t base, uint8_t index) {
    const uint16_t address = (uint16_t)(base + index);
    cpu->cycles += operation < ASL && (address ^ base) & PAGE_MASK;
    return address;
}

// Returns the low byte of a result, and sets the two flags that describe it.
static uint8_t noted(Cpu *cpu, int result) {
    cpu->zero = (uint8_t)result == 0;
    cpu->negative = result & SIGN;
    return (uint8_t)result;
}

static void add(Cpu *cpu, uint8_t value) {
    const int sum = cpu->a + value + cpu->carry;
    cpu->carry = sum > UINT8_MAX;
    cpu->overflow = (cpu->a ^ sum) & (value ^ sum) & SIGN;
    cpu->a = noted(cpu, sum);
}

static void compare(Cpu *cpu, uint8_t held, uint8_t value) {
    cpu->carry = held >= value;
    noted(cpu, held - value);
}

static void test_bits(Cpu *cpu, uint8_t value) {
    cpu->zero = !(cpu->a & value);
    cpu->overflow = value & FLAG_OVERFLOW;
    cpu->negative = value & SIGN;
}

static void branch_if(Cpu *cpu, bool is_taken, uint8_t offset) {
    if (is_taken) {
        const uint16_t target = (uint16_t)(cpu->pc + (int8_t)offset);
        cpu->cycles += (target ^ cpu->pc) & PAGE_MASK ? 2 : 1;
        cpu->pc = target;
    }
}

// clang-format off
static uint16_t find_operand(Console *console, Instruction instruction) {
    Cpu *cpu = &console->cpu;
    const Operation operation = instruction.operation;
    switch (instruction.mode) {
    case IMMEDIATE:  return cpu->pc++;
    case ZERO:       return fetch(console);
    case ZERO_X:     return (uint8_t)(fetch(console) + cpu->x);
    case ZERO_Y:     return (uint8_t)(fetch(console) + cpu->y);
    case ABSOLUTE:   return fetch_word(console);
    case ABSOLUTE_X: return indexed(cpu, operation, fetch_word(console), cpu->x);
    case ABSOLUTE_Y: return indexed(cpu, operation, fetch_word(console), cpu->y);
    case INDIRECT:   return read_pointer(console, fetch_word(console));
    case INDIRECT_X: return read_pointer(console, (uint8_t)(fetch(console) + cpu->x));
    case INDIRECT_Y: return indexed(cpu, operation, read_pointer(console, fetch(console)), cpu->y);
    default:         return 0;
    }
}

static void use(Cpu *cpu, Operation operation, uint8_t value) {
    switch (operation) {
    case ORA: cpu->a = noted(cpu, cpu->a | value); break;
    case AND: cpu->a = noted(cpu, cpu->a & value); break;
    case EOR: cpu->a = noted(cpu, cpu->a ^ value); break;
    case ADC: add(cpu, value); break;
    case SBC: add(cpu, (uint8_t)~value); break;
    case LDA: cpu->a = noted(cpu, value); break;
    case LDX: cpu->x = noted(cpu, value); break;
    case LDY: cpu->y = noted(cpu, value); break;
    case CMP: compare(cpu, cpu->a, value); break;
    case CPX: compare(cpu, cpu->x, value); break;
    case CPY: compare(cpu, cpu->y, value); break;
    case BIT: test_bits(cpu, value); break;
    case BPL: branch_if(cpu, !cpu->negative, value); break;
    case BMI: branch_if(cpu, cpu->negative, value); break;
    case BVC: branch_if(cpu, !cpu->overflow, value); break;
    case BVS: branch_if(cpu, cpu->overflow, value); break;
    case BCC: branch_if(cpu, !cpu->carry, value); break;
    case BCS: branch_if(cpu, cpu->carry, value); break;
    case BNE: branch_if(cpu, !cpu->zero, value); break;
    default:  branch_if(cpu, cpu->zero, value);
    }
}

static uint8_t changed(Cpu *cpu, Operation operation, uint8_t value) {
    const bool carried = cpu->carry;
    switch (operation) {
    case ASL: cpu->carry = value & SIGN; return noted(cpu, value << 1);
    case ROL: cpu->carry = value & SIGN; return noted(cpu, value << 1 | carried);
    case LSR: cpu->carry = value & 1;    return noted(cpu, value >> 1);
    case ROR: cpu->carry = value & 1;    return noted(cpu, value >> 1 | (carried ? SIGN : 0));
    case DEC: return noted(cpu, value - 1);
    default:  return noted(cpu, value + 1);
    }
}

static void carry_out(Console *console, Operation operation, uint16_t address) {
    Cpu *cpu = &console->cpu;
    switch (operation) {
    case STA: console_write(console, address, cpu->a); break;
    case STX: console_write(console, address, cpu->x); break;
    case STY: console_write(console, address, cpu->y); break;
    case JMP: cpu->pc = address; break;
    case JSR: cpu_call(console, address); break;
    case RTS: cpu->pc = (uint16_t)(pull_word(console) + 1); break;
    case RTI: pull_flags(console); cpu->pc = pull_word(console); break;
    case PHP: push_flags(console); break;
    case PLP: pull_flags(console); break;
    case PHA: push(console, cpu->a); break;
    case PLA: cpu->a = noted(cpu, pull(console)); break;
    case INX: cpu->x = noted(cpu, cpu->x + 1); break;
    case INY: cpu->y = noted(cpu, cpu->y + 1); break;
    case DEX: cpu->x = noted(cpu, cpu->x - 1); break;
    case DEY: cpu->y = noted(cpu, cpu->y - 1); break;
    case TAX: cpu->x = noted(cpu, cpu->a); break;
    case TAY: cpu->y = noted(cpu, cpu->a); break;
    case TXA: cpu->a = noted(cpu, cpu->x); break;
    case TYA: cpu->a = noted(cpu, cpu->y); break;
    case TSX: cpu->x = noted(cpu, cpu->stack); break;
    case TXS: cpu->stack = cpu->x; break;
    case CLC: cpu->carry = false; break;
    case SEC: cpu->carry = true; break;
    case CLI: cpu->masks_irq = false; break;
    case SEI: cpu->masks_irq = true; break;
    case CLV: cpu->overflow = false; break;
    case NOP: break;
    default:  cpu->jammed = true;
    }
}
// clang-format on

void cpu_step(Console *console) {
    Cpu *cpu = &console->cpu;
    const Instruction instruction = INSTRUCTIONS[fetch(console)];
    const Operation operation = instruction.operation;
    const uint16_t address = find_operand(console, instruction);
    cpu->cycles += instruction.cycles;
    if ((operation >= ORA && operation <= BIT) || (operation >= BPL && operation <= BEQ)) {
        use(cpu, operation, console_read(console, address));
    } else if (operation < ASL || operation > INC) {
        carry_out(console, operation, address);
    } else if (instruction.mode == IMPLIED) {
        cpu->a = changed(cpu, operation, cpu->a);
    } else {
        console_write(console, address, changed(cpu, operation, console_read(console, address)));
    }
}

void cpu_interrupt(Console *console, uint16_t vector) {
    Cpu *cpu = &console->cpu;
    push_word(console, cpu->pc);
    push_flags(console);
    cpu->masks_irq = true;
    cpu->pc = read_pointer(console, vector);
    cpu->cycles += INTERRUPT_CYCLES;
}

void cpu_call(Console *console, uint16_t routine) {
    push_word(console, console->cpu.pc - 1U);
    console->cpu.pc = routine;
}
