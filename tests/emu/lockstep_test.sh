#!/bin/bash
# Lockstep can fail: each case changes one byte in a copy of the cartridge.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

# play_patched NAME: plays the copy that faults/patch.lua makes for that fault.
play_patched() {
    cp "$BUILD"/kohei.{lbl,dbg} "$scratch"
    emu-scripts/run --unwatched tests/emu/faults/patch.lua "$1" "$scratch/kohei.nes" &&
        emu-scripts/run --rom "$scratch/kohei.nes" emu-scripts/jobs/tour.lua
}

ends "a table of Siege differs" 1 ": siege." play_patched soft_earth
ends "a table of Command differs" 1 "command.pieces.health[0] is 1 on the cartridge" \
    play_patched frail_workers
ends "a room is not its .bin" 1 "none of the .bin files" play_patched other_room
