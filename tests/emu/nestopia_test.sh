#!/bin/bash
# The front end for Nestopia: each step of a script, each option, and what it says of a slip.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

TO_OPTIONS=('120 -' '2 U' '10 -' '2 S' '60 -')
MUSIC_OFF=("${TO_OPTIONS[@]}" '2 D' '10 -' '2 A' '40 -')

# play 'OPTIONS' LINE...
play() {
    local options
    read -ra options <<<"$1"
    printf '%s\n' "${@:2}" >"$scratch/script.pad"
    "$BUILD/nestopia" "${options[@]}" "${rom:-$BUILD/kohei.nes}" "$scratch/script.pad"
}

shoots_the_title() {
    play '' '120 -' "screenshot $scratch/title.png" &&
        [ "$(identify -format '%wx%h' "$scratch/title.png")" = 256x240 ] &&
        [ "$(identify -format '%k' "$scratch/title.png")" -gt 8 ]
}

battery_keeps_an_option() {
    play "--battery $scratch/kept.sav" "${MUSIC_OFF[@]}" &&
        play "--battery $scratch/kept.sav" '120 -' 'expect _options+1 1' &&
        play '' '120 -' 'expect _options+1 0'
}

# A room waits for its first press, so its replay needs no timing of its own.
wins_a_packed_room() {
    "$BUILD/kohei" pack levels/siege/01-*.room --cartridge "$BUILD/kohei.nes" -o "$scratch/room.nes" &&
        cp "$BUILD/kohei.lbl" "$scratch/room.lbl" &&
        rom=$scratch/room.nes play '' '120 -' 'expect _outcome 0' \
            "$(<tests/replays/siege/01-first-cut.pad)" 'until _outcome 1 120'
}

ends "the first pad works the menu" 0 "_title_choice: 2" \
    play '--ram random' '120 -' '2 D ; a comment' '2 -' '2 D' '2 -' 'print _title_choice 1'
ends "the second pad is apart from it" 0 "_pad_held: 128 65" play '' '120 -' '4 A BR' 'print _pad_held 2'
passes "a reset starts again" \
    play '' '120 -' '2 D' 'until _title_choice 1 5' reset '120 -' 'expect _title_choice 0'
passes "a screenshot is the whole picture" shoots_the_title
passes "battery RAM lasts from run to run" battery_keeps_an_option
passes "a replay wins its room" wins_a_packed_room

ends "a wrong value fails" 1 "script.pad:2:1: _region is 1, not 0" \
    play '--region pal' '60 -' 'expect _region 0'
ends "a wait gives up" 1 "_region is 0, not 2" play '' 'until _region 2 30'
ends "an unknown label is named" 1 "no label _regoin" play '' 'expect _regoin 0'
ends "code is not RAM" 1 "is not in RAM" play '' 'print nmi 1'
ends "a wrong button is named" 1 "'X' is no pad" play '' '1 X'
ends "a wrong line is placed" 1 "script.pad:2:1: cannot read" play '' '' 'wait 5'
ends "a wrong region is bad usage" 2 usage: play '--region secam' '1 -'
ends "a save of another size is refused" 1 "battery keeps 8192" \
    play "--battery $scratch/title.png" '1 -'
ends "an area off the screen is refused" 1 "leaves the screen" play '' 'still 250 0 8 8'
ends "a pixel that changes is placed" 1 "the pixel at" play '' 'still 0 0 256 240' '120 -'
