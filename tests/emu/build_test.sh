#!/bin/bash
# The build is reproducible and incremental. It is tried on a copy, whose files may be touched.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

COMPO_SIZE=$((16 + 64 * 1024))
RESERVED_SIZE=$((0xFFFA - 0xFFD0))
VECTORS_SIZE=6

mkdir "$scratch/project"
cp -r --parents Makefile chr levels rom scripts tools tests/replays/siege "$scratch/project"
cd "$scratch/project" || exit

# The host's optimiser has no say in the cartridge, and takes most of the time.
build() {
    MAKEFLAGS='' make BUILD="$1" CFLAGS=-O0 "${@:2}" all compo
}

# rebuilt_after_touching FILE: lists the files that make then writes.
rebuilt_after_touching() {
    touch "$1" && build serial >/dev/null && find serial -type f -newer "$1"
}

# rebuilds FILE OUTPUT... [not OUTPUT...]
rebuilds() {
    local written output wanted=1
    written=$(rebuilt_after_touching "$1") || return
    echo "$written"
    for output in "${@:2}"; do
        if [ "$output" = not ]; then
            wanted=0
        elif [ ! -f "serial/$output" ] || [ "$(grep -cxF "serial/$output" <<<"$written")" != $wanted ]; then
            echo "wrong for $output"
            return 1
        fi
    done
}

does_nothing() {
    local written
    touch unused
    written=$(rebuilt_after_touching unused) && echo "$written" && [ -z "$written" ]
}

# without FILE: builds while the file is away.
without() {
    local status=0
    mv "$1" away
    build serial || status=$?
    mv away "$1"
    return $status
}

cut_picture_loses_nothing() {
    local picture=chr/pictures/title.png before
    before=$(cksum serial/chr/pictures/* serial/kohei.nes)
    mv $picture whole && head -c 200 whole >$picture
    build serial
    mv whole $picture
    [ "$(cksum serial/chr/pictures/* serial/kohei.nes)" = "$before" ]
}

renaming_changes_nothing() {
    mv rom/nes/palette.h rom/nes/renamed.h
    mv tools/io/memory.c tools/io/renamed.c
    grep -rl 'nes/palette\.h' rom | xargs sed -i 's|nes/palette\.h|nes/renamed.h|'
    build serial && cmp {serial,parallel}/kohei.nes
}

reserved_bytes_are_unused() {
    [ "$(tail -c $((RESERVED_SIZE + VECTORS_SIZE)) serial/kohei-compo.nes | head -c $RESERVED_SIZE |
        tr -d '\377' | wc -c)" = 0 ]
}

passes "a clean build" build serial
passes "a clean build in parallel" build parallel -j4
for rom in kohei.nes kohei-compo.nes; do
    passes "both give the same $rom" cmp {serial,parallel}/$rom
done
passes "a second make does nothing" does_nothing

passes "a C header rebuilds what includes it" rebuilds rom/nes/palette.h \
    tnrom/rom/nes/fade.c.o kohei.nes kohei-compo.nes not tnrom/rom/rules/siege/cells.c.o kohei
passes "an assembly header rebuilds what includes it" rebuilds rom/nes/frame.inc \
    tnrom/rom/nes/nmi.s.o kohei.nes kohei-compo.nes not tnrom/rom/nes/fade.c.o
passes "a picture rebuilds what shows it" rebuilds chr/tiles/command.png \
    chr/tiles/command.lz4 kohei.nes not chr/fonts/house.font tnrom/rom/nes/nmi.s.o kohei-compo.nes
rooms=(levels/siege/*.room)
passes "a room rebuilds both cartridges" rebuilds "${rooms[0]}" \
    kohei.nes kohei-compo.nes not tnrom/rom/nes/fade.c.o
passes "a header of the rules rebuilds the tool too" rebuilds rom/rules/siege/siege.h \
    kohei kohei.nes kohei-compo.nes not tnrom/rom/nes/fade.c.o

ends "a bad picture leaves older output alone" 0 "cut short" cut_picture_loses_nothing
ends "a deleted header is missed" 2 palette.h without rom/nes/palette.h
ends "a deleted picture is missed" 2 house.font without chr/fonts/house.png
passes "a renamed header and source change nothing" renaming_changes_nothing

passes "compo is 64 KB" test "$(wc -c <serial/kohei-compo.nes)" = $COMPO_SIZE
passes "compo leaves \$FFD0-\$FFF9 unused" reserved_bytes_are_unused
