#!/bin/bash
# The Workshop's rooms outlive the power, and go in and out of a .sav by `kohei workshop`.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

kohei=${KOHEI:-$BUILD/kohei}
sav=$scratch/kohei.sav
room=tests/rooms/workshop.room
SECOND_ROOM_BODY=$((0x188 + 7))

run() {
    emu-scripts/run --battery "$sav" "emu-scripts/jobs/$1.lua" "${@:2}"
}

same_level() {
    "$kohei" workshop "$sav" -o "$scratch/out.room" && "$kohei" level $room -o "$scratch/drawn.bin" &&
        "$kohei" level "$scratch/out.room" -o "$scratch/out.bin" &&
        cmp "$scratch/drawn.bin" "$scratch/out.bin"
}

cp tests/saves/release-2.sav "$sav"
passes "a room is built by pad in an older save, tested and won" run saved_room build
passes "it is there after a power cycle" run saved_room play 2
passes "copied out, it is the room that was drawn" same_level

passes "a room is copied in beside it" "$kohei" workshop $room -o "$sav"
printf 'torn' | dd of="$sav" bs=1 seek=$SECOND_ROOM_BODY conv=notrunc status=none
passes "a damaged room is replaced only after a yes, and the copied one is won" run saved_room damaged
passes "Siege's campaign is whole" run saved_game check

rm "$sav"
passes "a room is copied into a new save" "$kohei" workshop $room -o "$sav" --slot 4
passes "and is won from the list" run saved_room play 4
