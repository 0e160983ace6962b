#!/bin/bash
# The movies that `make replays` records play back to a win, with no script at the pads.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

watch() {
    emu-scripts/run --movie "$scratch/$1.fm2" emu-scripts/jobs/watch_movie.lua
}

rooms=(levels/siege/*.room)
passes "both are recorded" emu-scripts/replays "$scratch"
ends "siege.fm2 wins every room" 0 "outcomes: $(printf 'won %.0s' "${rooms[@]}")and no more" watch siege
ends "command.fm2 wins" 0 "outcomes: won and no more" watch command
