#!/bin/bash
# Command's campaign outlives the power, beside Siege's: each case is a separate run of FCEUX.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

sav=$scratch/kohei.sav
missions=(levels/command/campaign/*.map)

play() {
    emu-scripts/run --battery "$sav" "emu-scripts/jobs/$1.lua" "${@:2}"
}

cp tests/saves/release-1.sav "$sav"
passes "a mission is won on the first release's save" play saved_missions win
passes "the win is there after a power cycle" play saved_missions check 1
passes "passwords open missions, and take nothing away" play saved_missions passwords
passes "what they opened is there after a power cycle" \
    play saved_missions check $((${#missions[@]} - 1))
passes "and Siege's progress is whole" play saved_game check

# The campaign once ended at sixteen, and this save is one short of that.
cp tests/saves/release-2.sav "$sav"
passes "the second release's save is taken past its last mission" play saved_missions open 17
passes "a save with sixteen won offers the seventeenth" play saved_missions check 16
