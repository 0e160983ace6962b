#!/bin/bash
# `kohei pack`, on the real cartridge.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

ROOM_LIMIT=48
rooms=(levels/siege/*.room)
packed=$scratch/packed.nes

pack() {
    "$BUILD/checked/kohei" pack --cartridge "$BUILD/kohei.nes" -o "$packed" "$@"
}

# The shelf is the only part of a cartridge with its own bank of 16 KB.
changes_one_bank() {
    pack "${rooms[1]}" &&
        [ "$(cmp -l "$BUILD/kohei.nes" "$packed" | awk '{ print int(($1 - 17) / 16384) }' | uniq | wc -l)" = 1 ]
}

# The longest name and hint, and no two cells alike in a row.
write_largest_room() {
    printf 'name: %020d\nhint: %056d\n@E%%T%%T%%T%%T%%T%%T%%T\n' 0 0
    for _ in {1..12}; do echo '%T%T%T%T%T%T%T%T'; done
}

write_largest_room >"$scratch/largest.room"
mapfile -t full < <(yes "$scratch/largest.room" | head -n $ROOM_LIMIT)
head -c 120000 "$BUILD/kohei.nes" >"$scratch/cut.nes"
echo 'goal: steal' >"$scratch/bad.room"

passes "it finds the cartridge beside it, with no compiler" \
    env PATH= "$BUILD/kohei" pack "${rooms[0]}" -o "$packed"
passes "rooms play in the order given, from power-on" \
    emu-scripts/run --pack "${rooms[2]}" --pack "${rooms[0]}" emu-scripts/jobs/win_packed.lua
passes "and on the competition board" \
    emu-scripts/run --rom compo --pack "${rooms[1]}" emu-scripts/jobs/win_packed.lua
passes "only the shelf changes" changes_one_bank
passes "the largest rooms all fit" pack "${full[@]}"

cp "$packed" "$scratch/older.nes"
ends "one more is refused" 1 "holds $ROOM_LIMIT rooms" pack "${full[@]}" "${rooms[0]}"
ends "a small shelf refuses them" 1 "pack fewer" \
    "$BUILD/kohei" pack "${full[@]}" --cartridge "$BUILD/kohei-compo.nes" -o "$packed"
ends "a bad room is named" 1 "bad.room:" pack "${rooms[0]}" "$scratch/bad.room"
for other in "$scratch/cut.nes" README.md; do
    ends "${other##*/} is no cartridge" 1 "not a whole Kōhei cartridge" \
        "$BUILD/kohei" pack "${rooms[0]}" --cartridge "$other" -o "$packed"
done
cp "$BUILD/kohei" "$scratch"
ends "a command moved away from its cartridge asks for one" 1 "name one with --cartridge" \
    "$scratch/kohei" pack "${rooms[0]}" -o "$packed"
ends "the cartridge is not written over" 1 "also the input" \
    "$BUILD/kohei" pack "${rooms[0]}" --cartridge "$packed" -o "$packed"
ends "the output must be a .nes" 2 "must end in .nes" "$BUILD/kohei" pack "${rooms[0]}" -o "$scratch/x.bin"
passes "no refusal touched the older output" cmp "$packed" "$scratch/older.nes"
