#!/bin/bash
# Progress outlives the power: each case is a separate run of FCEUX with the same .sav.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

sav=$scratch/kohei.sav
game=emu-scripts/jobs/saved_game.lua
FIRST_RELEASE=tests/saves/release-1.sav
SAVES_SIZE=2816
SIEGE_HOME=40

# poke OFFSET BYTE
poke() {
    printf '%b' "$2" | dd of="$sav" bs=1 seek="$1" conv=notrunc status=none
}

passes "a game is saved" emu-scripts/run --battery "$sav" $game make
passes "it is there after a power cycle" emu-scripts/run --battery "$sav" $game check

cp $FIRST_RELEASE "$sav"
passes "the first release's save opens" emu-scripts/run --battery "$sav" $game check

poke $SIEGE_HOME 'torn'
ends "a damaged save starts clean" 1 "leads to is room" emu-scripts/run --battery "$sav" $game check

# The staged copy is still there, so this is how a cut during the copy leaves things.
poke 0 '\xC3'
cp "$sav" "$scratch/cut.sav"
passes "a packed cartridge plays" emu-scripts/run --battery "$sav" \
    --pack levels/siege/01-*.room emu-scripts/jobs/win_packed.lua
passes "and leaves the save alone" cmp -n $SAVES_SIZE "$sav" "$scratch/cut.sav"
passes "a save that was cut short is finished" emu-scripts/run --battery "$sav" $game check

options=emu-scripts/jobs/saved_options.lua
passes "a save from before the options has the defaults" emu-scripts/run --battery "$sav" $options defaults
passes "the options are changed" emu-scripts/run --battery "$sav" $options change
passes "they are there after a power cycle" emu-scripts/run --battery "$sav" $options changed
passes "and so is the game" emu-scripts/run --battery "$sav" $game check
