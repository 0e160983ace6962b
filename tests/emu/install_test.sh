#!/bin/bash
# An installed kohei needs neither the tree that it came from nor a compiler.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

prefix="$scratch/the designer's kit"
work=$scratch/work

# The copy takes the built files along with their dates, so that nothing is compiled again.
install_from_a_copy() {
    mkdir "$scratch/copy" "$scratch/copy/build" "$work" &&
        cp -a LICENSE Makefile chr docs levels rom scripts tests tools "$scratch/copy" &&
        find "$BUILD/" -mindepth 1 -maxdepth 1 ! -name checked ! -name tests \
            -exec cp -a -t "$scratch/copy/build" {} + &&
        MAKEFLAGS='' make -C "$scratch/copy" BUILD=build install PREFIX="$prefix" &&
        MAKEFLAGS='' make -C "$scratch/copy" BUILD=build install PREFIX=/usr DESTDIR="$scratch/stage" &&
        rm -r "$scratch/copy"
}

kohei() {
    env -i -C "$work" PATH="$prefix/bin" HOME="$work" kohei "$@"
}

wins_in_fceux() {
    cat >"$scratch/win.lua" <<'END'
local nes = require("nes")
require("players.siege").wait_for_room()
nes.wait_until(function() return nes.read("_outcome") == nes.constants.OUTCOME_WON end, 1000, "a win")
END
    cp "$prefix/share/kohei/kohei.lbl" "$work/mine.lbl" && cp "$BUILD/kohei.dbg" "$work/mine.dbg" &&
        emu-scripts/run --unwatched --rom "$work/mine.nes" --movie "$work/mine.fm2" "$scratch/win.lua"
}

# Each command of --help has a section, which holds each option of its own --help.
manual_is_complete() {
    local command option section
    groff -man -ww -Tascii -P-cbou "$prefix/share/man/man1/kohei.1" >"$scratch/manual" 2>"$scratch/faults"
    ! grep . "$scratch/faults" || return
    for command in $(kohei --help | awk '/^  [a-z]/ { print $1 }'); do
        section=$(awk -v name="$command" '/^   kohei / { on = $2 == name } on' "$scratch/manual")
        [ -n "$section" ] || { echo "no $command" && return 1; }
        for option in $(kohei "$command" --help | grep -oP '^  (-., |    )\K--(?!help)\S+'); do
            grep -qE -- "^ +(-., )?$option( |$)" <<<"$section" || { echo "no $command $option" && return 1; }
        done
    done
}

passes "it installs, and the tree is removed" install_from_a_copy
passes "DESTDIR gets the same files" diff -r "$prefix" "$scratch/stage/usr"
passes "new" kohei new room mine.room
ends "check" 0 "mine.room: ok" kohei check mine.room
passes "solve" kohei solve mine.room -o mine.fm2
passes "pack" kohei pack mine.room -o mine.nes
passes "the result is won in FCEUX" wins_in_fceux
passes "an example is drawn" kohei level "$prefix"/share/kohei/examples/maps/01-*.map -o map.png
passes "the examples are sound" kohei check "$prefix"/share/kohei/examples/*/*
passes "so are the templates for Tiled" kohei check "$prefix"/share/kohei/tiled/*.tmx
passes "the manual has every command and option" manual_is_complete

mkdir "$scratch/links" && ln -s "$scratch/stage/usr/bin/kohei" "$scratch/links/kohei"
passes "it finds its cartridge through a link" \
    "$scratch/links/kohei" pack "$work/mine.room" -o "$work/linked.nes"
rm "$prefix/share/kohei/kohei.lbl"
ends "missing labels are named" 1 "kohei.lbl: cannot be opened" kohei level mine.room -o mine.png
rm "$prefix/share/kohei/kohei.nes"
ends "and so is a missing cartridge" 1 "there is no cartridge" kohei pack mine.room -o mine.nes

passes "the guide to level design is true" scripts/follow-guide
