#!/bin/bash
# Frontier's gate, pause and results, from saves of every size. emu-scripts/jobs/frontier_pages.lua
# has the checks.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

# play LAND [PLAY]
play() {
    "$BUILD/tests/emu/frontier_save" "$1" >"$scratch/frontier.sav" &&
        emu-scripts/run --battery "$scratch/frontier.sav" emu-scripts/jobs/frontier_pages.lua \
            "$scratch" "${2:-$1}"
}

passes "a first expedition stays in peace while it looks round" \
    emu-scripts/run emu-scripts/jobs/frontier_pages.lua "$scratch" first
passes "an expedition is founded, continued, and erased only when the player agrees" play none
passes "a damaged save is reported, and kept until the player agrees" play damaged
passes "a fallen Keep leads to the score, which is erased only if the player agrees" play doomed
passes "a Keep that falls in its sleep sets off no blast elsewhere" play doomed deserted
for land in hamlet province realm empire tunnels full lanes sieve; do
    passes "the pause shows all of the land, and travels over it: $land" play "$land"
done
