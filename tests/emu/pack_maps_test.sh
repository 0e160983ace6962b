#!/bin/bash
# Maps that `kohei pack` has put on the real cartridge, and the page of results after each.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

job=emu-scripts/jobs/packed_maps.lua
rooms=(levels/siege/*.room)

# meadow NAME LINE...
meadow() {
    {
        printf '%s\n' "${@:2}" S............... ................
        printf '................\n%.0s' {3..14}
        printf '%s\n' ..............S. ................
    } >"$scratch/$1.map"
}

meadow duel 'name: Duel' 'starts: fixed' 'opponent: idle' \
    'place: 1 cannon '{2..6},{14,15} 'place: 2 cannon '{9..13},{0,1}
meadow late 'name: Too Late' 'limit: 2'
meadow plain "name: Plain $(printf %014d 0)" "hint: $(printf %056d 0)" 'seed: 77'
meadow hold 'goal: hold 1'

passes "maps play from power-on, in order, each to its results" \
    emu-scripts/run --pack "$scratch/duel.map" --pack "$scratch/late.map" \
    --pack "$scratch/plain.map" $job results
hold=$scratch/hold.map
passes "a map comes before a room, then the ending, and round again" \
    emu-scripts/run --pack "$hold" --pack "${rooms[0]}" $job order map room ending map
passes "rooms and maps are played in the order given" \
    emu-scripts/run --pack "${rooms[0]}" --pack "$hold" --pack "$hold" --pack "${rooms[1]}" \
    --pack "${rooms[2]}" --pack "$hold" $job order room map map room room map ending room
passes "giving up a room leads to the next level" \
    emu-scripts/run --pack "${rooms[0]}" --pack "${rooms[1]}" --pack "$hold" --pack "${rooms[2]}" \
    --pack "${rooms[0]}" $job order skip skip map room skip ending room
