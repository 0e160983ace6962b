#!/bin/bash
# Lockstep and the opcode scan can fail: each case changes one byte in a copy of the cartridge.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

# play_patched NAME: plays the copy that faults/patch.lua makes for that fault.
play_patched() {
    cp "$BUILD"/kohei.{lbl,dbg} "$scratch"
    emu-scripts/run --unwatched tests/emu/faults/patch.lua "$1" "$scratch/kohei.nes" &&
        emu-scripts/run --rom "$scratch/kohei.nes" emu-scripts/jobs/short_visit.lua
}

ends "a table of Siege differs" 1 ": siege." play_patched soft_earth
ends "Command's slices do nothing" 1 ": command.tick is 0 on the cartridge and 1 on the host" \
    play_patched idle_slices
ends "a room is not its file" 1 "none of the level files" play_patched other_room
ends "the C library has an unofficial opcode" 1 "unofficial opcode \$1A" play_patched library_opcode
