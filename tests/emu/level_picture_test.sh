#!/bin/bash
# `kohei level -o X.png` gives the pixels that FCEUX shows.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

# matches DRAWN [PLAYED]
matches() {
    "$BUILD/checked/kohei" level "$1" --cartridge "$BUILD/kohei.nes" -o "$scratch/level.png" &&
        convert "$scratch/level.png" -depth 8 "rgb:$scratch/level.rgb" &&
        emu-scripts/run --unwatched --pack "${2:-$1}" emu-scripts/jobs/match_picture.lua \
            "$scratch/level.rgb"
}

# Every theme and sky.
for number in 01 13 20 27 36; do
    passes "room $number" matches levels/siege/$number-*.room
done
ends "another room does not match" 1 "pixels that differ" matches levels/siege/0[12]-*.room

# with_start COLUMN ROW: a map of everything, whose first view is round that cell.
with_start() {
    {
        printf '%s\n' 'place: 2 keep 16,17' "place: 1 keep $1,$2" 'place: 1 barracks 15,11' \
            'place: 2 turret 17,9' 'place: 1 tank 14,13' 'place: 2 mystic 17,14' \
            'place: 2 cannon 13,23' 'place: 1 worker 0,0' 'place: 2 rifleman 26,28'
        printf '%s\n' '...TT##..~~~.TTT~~~##....TT' '....T#..~~~~.TT~~~~#.V...T~' \
            '.........~~...#T~~......##~' 'WW.....M......##..YYY....~~'
        printf '...........................\n%.0s' {4..19} | sed '8s/.\{5\}/T~#WV/'
        printf '%s\n' '..#.....~~~~~TTTT###.......' '.###....~~#~~TTTT###..M....' \
            '..#.....~~~~~..............'
        printf '...........................\n%.0s' {23..28}
    } >"$scratch/fog.map"
    { echo 'fog: off' && cat "$scratch/fog.map"; } >"$scratch/clear.map"
    matches "$scratch/fog.map" "$scratch/clear.map"
}

# Between them, these views cross every seam of the picture and touch its four edges.
passes "a map's top left" with_start 3 4
passes "its middle" with_start 12 9
passes "its lower middle" with_start 11 18
passes "its bottom right" with_start 22 25
