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

# with_stock NUMBER STOCK: the campaign's search for shortcuts, on a shipped room that is given more.
with_stock() {
    { echo "carry: $2" && grep -v ^carry: levels/siege/"$1"-*.room; } >"$scratch/planted.room"
    "$BUILD/kohei" solve "$scratch/planted.room" --needs --states $STATES
}

ends "planted wood spares the blocks" 1 "without block: won by" with_stock 02 "wood 3"
ends "planted earth spares the ladders" 1 "without ladder: won by" with_stock 10 "earth 9"

# on_terminal OPTION...: prints what a terminal is sent, and fails unless no way was found.
on_terminal() {
    script -qec "$BUILD/kohei solve $scratch/hopeless.room $*" /dev/null
    [ $? = 3 ]
}

progress_is_shown_then_wiped() {
    on_terminal --seconds 1 | grep -P '\r\d+ states\e\[K\r\e\[Kstates: \d+'
}

# The system would refuse it twice its cap, which leaves room for the program and its libraries.
stays_within_megabytes() (
    ulimit -d $((2 * $1 * 1024))
    "$BUILD/kohei" solve "$scratch/hopeless.room" --memory "$1" --states 100000000
)

# Far more states than any case allows, and no way out.
{
    printf '%s\n' '..............#E' '..............##' '%%%%%%@%%%%%%%##' 'TTTTTTTTKKKKKK##'
    for _ in {1..9}; do echo '################'; done
} >"$scratch/hopeless.room"
passes "a terminal is shown progress, which is wiped at the end" progress_is_shown_then_wiped
ends "the memory cap holds" 3 "ran out of memory; allow more" stays_within_megabytes 32
