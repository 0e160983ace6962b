#!/bin/bash
# An expedition outlives the power: each case is a separate run of FCEUX, in lockstep with the host.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

play() {
    emu-scripts/run --timeout 900 --battery "$scratch/kohei.sav" "emu-scripts/jobs/$1.lua" "${@:2}"
}

cp tests/saves/release-1.sav "$scratch/kohei.sav"
passes "land is opened, mines defused and a camp taken, through the stress and with no lag" \
    play expedition play "$scratch/territory"
passes "the same territory is there after a power cut" play expedition resume "$scratch/territory"
passes "and Siege's progress is whole" play saved_game check
