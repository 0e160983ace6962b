#!/bin/bash
# Every game in Nestopia, from power-on by pad: it plays, keeps its speed and splits cleanly.
# With a folder, leaves a screenshot of each case there.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

shots=${1:-$scratch}
layout=$BUILD/emu/layout.txt
emu-scripts/layout "$layout" || exit

constant() {
    awk -v name="$1" '$1 == "constant" && $2 == name { print $3 }' "$layout"
}

# place siege.x: a member, as the front end names it.
place() {
    awk -v name="$1" -v label="_${1%%.*}" '$1 == "member" && $2 == name { print label "+" $3 }' "$layout"
}

# play CARTRIDGE REGION WRITER...: plays the script that a function below writes.
play() {
    local name=${1##*/}
    { "${@:3}" && echo "screenshot $shots/${name%.nes}-$2-$3.png"; } >"$scratch/script.pad" &&
        "$BUILD/nestopia" --region "$2" --ram random "$1" "$scratch/script.pad"
}

say() {
    printf '%s\n' "$@"
}

press() {
    printf '2 %s\n4 -\n' "$@"
}

# choose BUTTON...: from power-on, takes the title's item that these lead to.
choose() {
    say '100 -'
    press "$@" S
}

# page BUTTON...: waits out the fades first.
page() {
    say '100 -'
    press "$@"
}

into_siege() {
    choose "$@"
    say "until _campaign_page $(constant PAGE_STORY) 200"
    press - S
    say '20 -' "until _siege_scene $(constant SCENE_PLAYING) 200" '30 -'
}

# A room waits for its first press, so its replay needs no timing of its own.
win() {
    say 'expect _outcome 0' "$(<"tests/replays/siege/$1.pad")" 'until _outcome 1 120'
}

siege_win() {
    into_siege "$@"
    win 01-first-cut
}

# The stride goes up in each step for which the sapper runs, even against a wall.
siege_speed() {
    into_siege "$@"
    say '2 L' "count $(place siege.stride)" '200 L' 'rate 60'
}

# The words in a bar change, so its ends stand for it: a late write shows at the left of a band's
# first line, and an early one at the right of the line before.
bars_stay() {
    local top
    say 'still 0 0 256 8' 'still 0 232 256 8'
    for top in "$@"; do
        say "still 0 $top 8 16" "still 248 $top 8 16"
    done
}

# roam BAR...: the cursors drag the views about for five seconds.
roam() {
    say '100 -'
    bars_stay "$@"
    say "count $(place command.tick)" '100 DR UL' '100 UL DR' '70 DR UL' '30 -' 'rate 20'
}

command_alone() {
    choose D D
    page R S
    page S
    roam 8 216
    say 'expect _view_count 1'
}

command_for_two() {
    choose D D D
    page L S # a map with no night, whose sky would tint the bars
    roam 104 216
    say 'expect _view_count 2'
}

frontier() {
    choose R
    say 'expect _title_choice 4'
    page A
    say '60 -'
    roam 8 216
}

workshop() {
    choose R D D
    say '60 -' "until _workshop_page $(constant WORKSHOP_LIST) 200"
    press - A
    say "until _workshop_page $(constant WORKSHOP_ROOM_EDITOR) 200"
    press - R R A
}

tour() {
    choose
    say '110 -' "expect _tour_stop $(constant TOUR_COLLAPSE)"
    press S
    say '20 -' "until _siege_scene $(constant SCENE_PLAYING) 200" '30 -'
    win 03-undermined
    say "until _tour_stop $(constant TOUR_BLAST) 600" '60 -'
}

# In build/views.nes nothing moves but the cameras, so every pixel of the screen is held to account.
# sweep RING_LINES WATCH...: from corner to corner and back, then by taps through a ring's offsets.
sweep() {
    local tap
    say '60 -' 'until _palette_brightness 4 200' '30 BUL DR'
    say 'still 0 0 256 8' 'still 0 216 256 24' "${@:2}"
    say '1 B' '66 BDR UL' '1 B' '100 BUL DR' '1 B'
    for ((tap = 0; tap < $1; ++tap)); do
        say '1 BDR UL' '1 B'
    done
    say "expect _view_y $1" "expect _view_x $1"
}

one_view() {
    choose D D
    sweep 224 'still 0 8 256 16' 'land 24 192 _view_x _view_y'
}

two_views() {
    choose D D D
    sweep 112 'still 0 104 256 16' 'land 8 96 _view_x _view_y' 'land 120 96 _view_x+2 _view_y+2'
}

frames_as_steps() {
    siege_speed "$@"
    say 'rate 50'
}

# Jumps over the IRQ's last delays, so that its writes come 18 cycles early.
early_split() {
    local rom=$scratch/early.nes on_time
    cp "$BUILD/views.nes" "$rom" && cp "$BUILD/views.lbl" "$scratch/early.lbl" || return
    on_time=0x$(awk '$3 == ".on_time" { print $2; exit }' "$BUILD/views.lbl")
    printf '\x18\x90\x06' | dd of="$rom" bs=1 conv=notrunc status=none \
        seek=$(($(wc -c <"$rom") - 0x10000 + on_time - 4))
    play "$rom" ntsc two_views
}

full=$BUILD/kohei.nes compo=$BUILD/kohei-compo.nes
passes "a room of Siege is won" play "$full" ntsc siege_win D
passes "a room of Siege is won on compo" play "$compo" ntsc siege_win
passes "the Workshop opens a room" play "$full" ntsc workshop
passes "the Tour's first stop is won" play "$full" ntsc tour
for region in ntsc pal dendy; do
    passes "Siege's speed, $region" play "$full" $region siege_speed D
    passes "Siege's speed on compo, $region" play "$compo" $region siege_speed
    for game in command_alone command_for_two frontier; do
        passes "$game keeps its speed and its bars, $region" play "$full" $region $game
    done
    for views in one_view two_views; do
        passes "$views: a clean split, $region" play "$BUILD/views.nes" $region $views
    done
done
ends "a wrong speed is seen" 1 "not within 2% of 50" play "$compo" pal frames_as_steps
ends "an early split is seen" 1 "the pixel at" early_split
