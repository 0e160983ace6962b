#!/bin/bash
# The Workshop's map outlives the power, and is the same map to kohei: each case is a run of FCEUX.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

kohei=$BUILD/kohei
sav=$scratch/kohei.sav

play() {
    emu-scripts/run --battery "$sav" --region "${2:-ntsc}" emu-scripts/jobs/saved_map.lua "$1"
}

copies_out_as() {
    "$kohei" workshop "$sav" -o "$scratch/copy.map" && diff -B "$scratch/copy.map" <(grep -v '^;' "$1")
}

passes "a map is drawn, tested and won" play draw
passes "kohei copies out the same map" copies_out_as tests/maps/drawn.map
passes "it is played from the list, and by two in Skirmish" play play
passes "a map that cannot be tested is saved" play spoil
passes "it is kept out of Skirmish, and can be mended" play spoiled
for region in ntsc pal; do
    passes "a map at every limit is copied in" "$kohei" workshop tests/maps/crowded.map -o "$sav" --slot map
    passes "and edited with no lag on $region" play crowd $region
done
