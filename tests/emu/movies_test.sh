#!/bin/bash
# The movies that `make replays` records play back to a win, with no script at the pads.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

watch() {
    emu-scripts/run --movie "$scratch/$1.fm2" emu-scripts/jobs/watch_movie.lua
}

passes "all are recorded" emu-scripts/replays "$scratch" 3
ends "siege.fm2 wins its rooms" 0 "outcomes: won won won and no more" watch siege
ends "stress-siege.fm2 wins" 0 "outcomes: won and no more" watch stress-siege
ends "command.fm2 wins" 0 "outcomes: won and no more" watch command

for mode in command versus; do
    passes "stress-$mode.fm2 has its battle, and no lag" emu-scripts/run \
        --movie "$scratch/stress-$mode.fm2" emu-scripts/jobs/watch_battle.lua $mode
done
passes "stress-frontier.fm2 has its ripple, and no lag" emu-scripts/run --timeout 900 \
    --movie "$scratch/stress-frontier.fm2" emu-scripts/jobs/watch_frontier.lua
