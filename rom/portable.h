// Where code and data live on the cartridge. On the host these macros say nothing.
#ifndef PORTABLE_H
#define PORTABLE_H

// Names for the banked segments. nes/bank.s turns each into the bank the linker gave it.
#define BANK_TITLE_SCREEN 0
#define BANK_SIEGE_RULES 1
#define BANK_SIEGE_SCREEN 2
#define BANK_SHELF 3
#define BANK_CAMPAIGN 4
#define BANK_COMMAND_RULES 5
#define BANK_COMMAND_SCREEN 6
#define BANK_COMMAND_WORDS 7
#define BANK_COMMAND_WORLD 8
#define BANK_COMMAND_ORDERS 9
#define BANK_COMMAND_PAGES 10
#define BANK_COMMAND_OPPONENT 11
#define BANK_MAP_SHELF 12
#define BANK_COMMAND_BRIEFING 13
#define BANK_WORKSHOP 14
#define BANK_MAP_EDITOR 15
#define BANK_COMMAND_SHOWS 16
#define BANK_COMMAND_SUN 17
#define BANK_FRONTIER_RULES 18
#define BANK_FRONTIER_SCREEN 19
#define BANK_FRONTIER_PAGES 20
#define BANK_FRONTIER_LEDGER 21
#define BANK_TEXT 22

#ifdef __CC65__

void far_call(void);

#define PRAGMA(text) _Pragma(#text)

// clang-format off
// Functions declared between these may be called from any bank, but not through a pointer.
#define FAR_BEGIN(bank) PRAGMA(wrapped-call(push, far_call, bank))
#define FAR_END PRAGMA(wrapped-call(pop))

// Functions defined after this are smaller and slower.
#define FAVOUR_SIZE PRAGMA(codesize(100))

// Variables defined between these are a cycle faster and a byte shorter to use.
#define ZERO_PAGE_BEGIN PRAGMA(bss-name(push, "ZEROPAGE"))
#define ZERO_PAGE_END PRAGMA(bss-name(pop))
// Follows the extern declaration of such a variable; takes its name as a string.
#define IN_ZERO_PAGE(name) PRAGMA(zpsym(name))

// Constants defined between these can be read from every bank.
#define SHARED_TABLES_BEGIN PRAGMA(rodata-name(push, "RODATA"))
#define SHARED_TABLES_END PRAGMA(rodata-name(pop))

// Variables defined between these outlast the mode that their folder belongs to.
#define LASTING_RAM_BEGIN PRAGMA(bss-name(push, "LASTING_RAM"))
#define LASTING_RAM_END PRAGMA(bss-name(pop))

// Variables defined between these live in the cartridge's RAM, beside the saves.
#define MATCH_RAM_BEGIN PRAGMA(bss-name(push, "MATCH_RAM"))
#define MATCH_RAM_END PRAGMA(bss-name(pop))

// Variables defined between these are lost whenever Command shows a page.
#define RING_RAM_BEGIN PRAGMA(bss-name(push, "RING_RAM"))
#define RING_RAM_END PRAGMA(bss-name(pop))

// Variables defined between these outlast every mode, in a corner of the saves. Nothing clears them.
#define MISSION_RAM_BEGIN PRAGMA(bss-name(push, "MISSION_RAM"))
#define MISSION_RAM_END PRAGMA(bss-name(pop))

// Variables defined between these outlast every mode while the Workshop is open. There is room for 37.
#define WORKSHOP_KEPT_BEGIN PRAGMA(bss-name(push, "WORKSHOP_KEPT"))
#define WORKSHOP_KEPT_END PRAGMA(bss-name(pop))

// Variables defined between these belong to the Workshop's list and room editor. A test loses them.
#define DESK_RAM_BEGIN PRAGMA(bss-name(push, "DESK_RAM"))
#define DESK_RAM_END PRAGMA(bss-name(pop))

// Variables defined between these lie past Siege's undo, so they outlast a room's play.
#define TRIAL_RAM_BEGIN PRAGMA(bss-name(push, "TRIAL_RAM"))
#define TRIAL_RAM_END PRAGMA(bss-name(pop))

// Frontier's save is defined between these.
#define LEDGER_RAM_BEGIN PRAGMA(bss-name(push, "FRONTIER_LEDGER"))
#define LEDGER_RAM_END PRAGMA(bss-name(pop))

// Siege's state lives with its screen's variables. The rest of its rules' go where there is room.
#define SIEGE_RAM_BEGIN PRAGMA(bss-name(push, "SIEGE_RAM"))
#define SIEGE_RAM_END PRAGMA(bss-name(pop))

// Variables defined between these go with that rest, when Siege's own RAM is full.
#define SIEGE_SCRATCH_BEGIN PRAGMA(bss-name(push, "SIEGE_SCRATCH"))
#define SIEGE_SCRATCH_END PRAGMA(bss-name(pop))
// clang-format on

#else

#define FAR_BEGIN(bank)
#define FAR_END
#define FAVOUR_SIZE
#define ZERO_PAGE_BEGIN
#define ZERO_PAGE_END
#define IN_ZERO_PAGE(name)
#define SHARED_TABLES_BEGIN
#define SHARED_TABLES_END
#define LASTING_RAM_BEGIN
#define LASTING_RAM_END
#define MATCH_RAM_BEGIN
#define MATCH_RAM_END
#define RING_RAM_BEGIN
#define RING_RAM_END
#define MISSION_RAM_BEGIN
#define MISSION_RAM_END
#define WORKSHOP_KEPT_BEGIN
#define WORKSHOP_KEPT_END
#define DESK_RAM_BEGIN
#define DESK_RAM_END
#define TRIAL_RAM_BEGIN
#define TRIAL_RAM_END
#define LEDGER_RAM_BEGIN
#define LEDGER_RAM_END
#define SIEGE_RAM_BEGIN
#define SIEGE_RAM_END
#define SIEGE_SCRATCH_BEGIN
#define SIEGE_SCRATCH_END

#endif

#endif
