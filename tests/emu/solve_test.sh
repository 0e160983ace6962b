#!/bin/bash
# The optimised solver wins deep rooms, and its movies win them again on the real cartridge.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

ROOMS=tests/rooms/solver
STATES=300000

for room in "$ROOMS"/*.room; do
    name=$(basename "$room" .room)
    passes "$name is solved" \
        "$BUILD/kohei" solve "$room" --needs --states $STATES -o "$scratch/$name.fm2"
done

# watch NAME [OPTION]...
watch() {
    emu-scripts/run "${@:2}" --pack "$ROOMS/$1.room" --movie "$scratch/$1.fm2" \
        emu-scripts/jobs/watch_packed.lua
}

for name in patrols three-targets night-watch long-fuse; do
    ends "$name.fm2 wins from power-on" 0 "outcomes: won and no more" watch $name
done
ends "and on the competition board" 0 "outcomes: won and no more" watch props --rom compo
