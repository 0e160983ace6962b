#!/bin/bash
# Both cartridges boot in Mednafen, and show there what they show in Nestopia.
# With a folder, leaves Mednafen's pictures there.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

shots=${1:-$scratch}
FILM_HEADER=48
FRAME_BYTES=$((256 * 240 * 3))
TITLE_FRAME=120
DEMO_FRAME=1120
MOST_STRAY_PIXELS=600 # of 61,440: the two count frames a little apart, so what moves may differ

# film CARTRIDGE FRAME: Mednafen has no scripts, but it can film itself with no display. The limit
# on the film's size is what stops it, so the frame does not depend on the machine's speed.
film() {
    rm -rf "$scratch/film.mov" "$scratch/settings"
    (
        ulimit -c 0 -f $((($2 + 2) * FRAME_BYTES / 1024))
        PATH=$PATH:/usr/games MEDNAFEN_HOME=$scratch/settings SDL_VIDEODRIVER=dummy \
            timeout -k 2 300 mednafen -sound 0 -video.driver softfb -nothrottle 1 \
            -nes.xscale 1 -nes.yscale 1 -nes.slstart 0 -nes.slend 239 -qtrecord.vcodec raw \
            -qtrecord.w_double_threshold 0 -qtrecord.h_double_threshold 0 \
            -qtrecord "$scratch/film.mov" "$1"
    ) 2>&1 | tail -n 3
    [ "$(wc -c <"$scratch/film.mov")" -gt $((($2 + 1) * FRAME_BYTES)) ]
}

pixels() {
    od -An -v -tx1 -w3 | tr -d ' '
}

# The palettes differ, so each colour is paired with the one that it meets most, in both directions.
count_strays() {
    awk '{ ++met[$1, $2] }
        END {
            for (pair in met) {
                split(pair, colour, SUBSEP)
                for (side = 1; side <= 2; ++side)
                    if (met[pair] > most[side, colour[side]]) most[side, colour[side]] = met[pair]
            }
            for (pair in met) {
                split(pair, colour, SUBSEP)
                if (met[pair] < most[1, colour[1]] || met[pair] < most[2, colour[2]])
                    strays += met[pair]
            }
            print strays + 0
        }'
}

# matches CARTRIDGE FRAME: that frame of the film, against this cartridge's in Nestopia.
matches() {
    local strays
    printf '%s\n' "$2 -" "screenshot $scratch/nestopia.png" >"$scratch/script.pad"
    "$BUILD/nestopia" "$1" "$scratch/script.pad" || return
    dd if="$scratch/film.mov" of="$scratch/frame.rgb" iflag=skip_bytes status=none \
        bs=$FRAME_BYTES skip=$((FILM_HEADER + $2 * FRAME_BYTES)) count=1 &&
        convert -size 256x240 -depth 8 "$scratch/frame.rgb" "$shots/$(basename "$1" .nes)-$2.png" ||
        return
    strays=$(paste <(pixels <"$scratch/frame.rgb") \
        <(convert "$scratch/nestopia.png" -depth 8 rgb:- | pixels) | count_strays)
    echo "$strays pixels differ"
    [ "$(identify -format %k "$scratch/nestopia.png")" -gt 5 ] && ((strays <= MOST_STRAY_PIXELS))
}

full=$BUILD/kohei.nes compo=$BUILD/kohei-compo.nes

passes "compo runs" film "$compo" $DEMO_FRAME
passes "its title is right" matches "$compo" $TITLE_FRAME
passes "its attract mode plays a room" matches "$compo" $DEMO_FRAME
ends "the other cartridge's title does not pass for it" 1 "pixels differ" matches "$full" $TITLE_FRAME

passes "the full cartridge runs" film "$full" $TITLE_FRAME
passes "its title is right" matches "$full" $TITLE_FRAME

# A packed cartridge boots into its map, so the mapper's IRQ is seen without a pad.
"$BUILD/kohei" pack tests/maps/drill.map --cartridge "$full" -o "$scratch/map.nes" >/dev/null || exit
passes "a packed map runs" film "$scratch/map.nes" $TITLE_FRAME
passes "its view and bars are right" matches "$scratch/map.nes" $TITLE_FRAME
