#!/bin/bash
# Every goal, the ward and the limit are told on the bar and the chart, and every way of winning or
# losing has its ending. One cartridge holds a short match for each. emu-scripts/jobs/goal_endings.lua
# plays them, as their comments direct.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

packed=()

# A meadow with these lines. It has neither name nor hint, which the pages must do without.
match() {
    local map=$scratch/${#packed[@]}.map
    {
        printf '%s\n' "$@" 'fog: off' 'place: 1 keep 2,2' 'place: 2 keep 13,13' T...M...........
        printf '................\n%.0s' {2..16}
    } >"$map"
    packed+=(--pack "$map")
}

match 'goal: gold 110' 'place: 1 worker 4,2' '; order: 4,0' \
    '; bar: Gather 110 gold: 100/110' '; chart: Gather 110 gold|100/110' \
    '; won: The gold is gathered'
match 'goal: wood 110' 'place: 1 worker 1,1' '; order: 0,0' \
    '; bar: Gather 110 wood: 100/110' '; chart: Gather 110 wood|100/110' \
    '; won: The wood is gathered'
match 'goal: hold 2' \
    '; bar: Hold out for 0:02: 0:02 to go' '; chart: Hold out for 0:02|0:02 to go' \
    '; won: The keep has held out'
match 'goal: defeat 1' 'place: 1 tank 3,5' 'place: 2 cannon 5,5' '; blow: a wreck' \
    '; bar: Defeat 1 enemy: 0/1' '; chart: Defeat 1 enemy|0/1' \
    '; won: The enemy is beaten off'
match 'goal: raze banner' 'place: 1 cannon 3,5' 'place: 2 banner 6,5' '; order: 6,5' \
    '; blow: a collapse' \
    '; bar: Raze each banner: 1 left' '; chart: Raze each banner|1 left' \
    '; won: The last of them is razed'
match 'goal: muster 2 any 6,4 9,7' 'place: 1 worker 3,5' 'place: 1 tank 4,5' '; order: 8,5' \
    '; bar: Muster 2 men: 0/2 at the flags' '; chart: Muster 2 men|0/2 at the flags' \
    '; won: They have come through'
match 'goal: build 1 banner' 'place: 1 worker 3,5' '; banner: 5,5' \
    '; bar: Build 1 banner: 0/1' '; chart: Build 1 banner|0/1' \
    '; won: The work is finished'
match 'goal: muster 1 mystic 8,2 11,5' 'protect: mystic' 'limit: 17' 'place: 1 mystic 3,5' \
    '; bar: Escort the mystic to the flags Time left 0:17' \
    '; chart: Escort the mystic|to the flags|A mystic must live|Time left 0:17' \
    '; later: A mystic must live, or all is lost Time left 0:05' '; lost: Time has run out'
match 'protect: worker' 'place: 1 worker 3,5' 'place: 2 tank 5,5' \
    '; bar: Destroy enemy keep' '; chart: Destroy enemy keep|A worker must live' \
    '; lost: Your last worker has fallen'
match 'goal: gold 9999' 'place: 2 cannon '{1..5},5 \
    '; bar: Gather 9999 gold: 100/9999' '; chart: Gather 9999 gold|100/9999' \
    '; later: Your keep is under attack! Send soldiers at the enemy' '; lost: Your keep has fallen'

ends "each match is explained, and ends as it should" 0 "won won won won won won won lost lost lost" \
    emu-scripts/run "${packed[@]}" emu-scripts/jobs/goal_endings.lua
