#!/bin/bash
# What `make dist` releases is whole, and works for somebody who has nothing else.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

BLURB_LINES=16 # what the competition's multicart can show
BLURB_COLUMNS=28

downloads="$scratch/my downloads"

# release NAME: makes the archives in a folder of that name, from a copy of the built parts.
release() {
    mkdir "$scratch/$1" &&
        cp -r "$BUILD"/{kohei,kohei.nes,kohei.lbl,kohei-compo.nes,kohei.nsf,tiled} "$scratch/$1" &&
        BUILD=$scratch/$1 scripts/dist
}

# A zip's clock counts in twos of seconds.
is_the_same_elsewhere_and_later() {
    sleep 2
    (umask 077 && TZ=JST-9 release second) && diff -r "$scratch"/{first,second}/dist
}

unpack() {
    mkdir "$downloads" && unzip "$scratch"/first/dist/kohei-[0-9]*.zip -d "$downloads" &&
        tar -xf "$scratch"/first/dist/*.tar.gz -C "$downloads"
}

player_has_everything() {
    local file
    for file in kohei.nes kohei-compo.nes kohei.nsf; do
        cmp "$BUILD/$file" "$player/$file" || return
    done
    cmp LICENSE "$player/LICENSE.txt" && cmp docs/pictures/title.png "$player/screenshots/title.png"
}

entry_is_the_cartridge_and_its_description() {
    unzip "$scratch"/first/dist/kohei-entry-*.zip -d "$scratch/entry" &&
        [ "$(cd "$scratch/entry" && echo *)" = "description.txt kohei-compo.nes" ] &&
        cmp "$BUILD/kohei-compo.nes" "$scratch/entry/kohei-compo.nes"
}

names_no_folder_of_ours() {
    ! grep -rlF -e "$PWD/" -e "$scratch" "$downloads" && ! readelf -S "$designer/bin/kohei" | grep debug
}

blurb_fits() {
    sed -n '/^Instructions/,/^ROM:/p' "$player/description.txt" | sed '1d;$d' | sed '$d' |
        awk -v lines=$BLURB_LINES -v columns=$BLURB_COLUMNS '
            length > columns || /[^ -~]/ { print; bad = 1 }
            END { exit bad || NR == 0 || NR > lines }'
}

manual_holds_its_pictures() {
    local name data count=0
    while read -r name data; do
        base64 -d <<<"$data" | cmp - "$player/screenshots/$name" || return
        count=$((count + 1))
    done < <(paste <(grep -oP '\(pictures/\K[^)]+' docs/manual.md) \
        <(grep -oP 'src="(data:image/png;base64,)?\K[^"]*' "$player/manual.html"))
    ((count > 0))
}

manual_links_only_to_itself() {
    local link count=0
    while read -r link; do
        grep -qF "id=\"${link#\#}\"" "$player/manual.html" || { echo "$link" && return 1; }
        count=$((count + 1))
    done < <(grep -oP 'href="\K[^"]*' "$player/manual.html")
    ((count > 0))
}

# links_hold PAGE...: each link in these pages leads to a file, and to any heading that it names.
links_hold() {
    local page link file status=0
    for page; do
        [ -f "$page" ] || return
        while read -r link; do
            file=$page
            [[ $link = \#* ]] || file=${page%/*}/${link%#*}
            if [ ! -f "$file" ] || { [[ $link = *\#* ]] && ! anchors "$file" | grep -x -- "${link#*#}" >/dev/null; }; then
                echo "$page: $link" && status=1
            fi
        done < <(grep -oP '\]\(\K(?!https?:)[^)]+' "$page")
    done
    return $status
}

anchors() {
    sed -nE '/^#+ /{ s/^#+ //; s/[^[:alnum:] -]//g; s/ /-/g; s/.*/\L&/p }' "$1"
}

names_each_library() {
    local library
    grep -F "Linux on $(uname -m), with glibc 2." "$designer/README.txt" || return
    for library in $(objdump -p "$designer/bin/kohei" | awk '$1 == "NEEDED" { print $2 }'); do
        grep -F "$library" "$designer/README.txt" || return
    done
}

# Types the commands that it opens with.
follow_readme() {
    sed -n '/^    export/,/^$/p' "$designer/README.txt" >"$scratch/typed" &&
        env -i -C "$designer" PATH=/usr/bin:/bin sh -e "$scratch/typed"
}

# The same room, packed by the command that the other tests play the cartridges of.
packed_the_room() {
    "$BUILD/kohei" pack "$designer/mine.room" -o "$scratch/mine.nes" && cmp {"$scratch","$designer"}/mine.nes
}

passes "the archives are made" release first
passes "and again, byte for byte" is_the_same_elsewhere_and_later
passes "they unpack" unpack
player=$(echo "$downloads"/kohei-[0-9]*)
designer=$(echo "$downloads"/kohei-designer-*)
passes "they name no folder of this machine" names_no_folder_of_ours

passes "the player has both cartridges, the music and the licence" player_has_everything
passes "the description fits the multicart's menu" blurb_fits
passes "the manual holds its pictures" manual_holds_its_pictures
passes "the manual links only to itself" manual_links_only_to_itself

passes "the designer is told what the command needs" names_each_library
ends "the designer's first commands check and solve a room" 0 "solution: dig" follow_readme
passes "and pack it" packed_the_room
passes "the examples and the kit for Tiled are sound" \
    "$designer/bin/kohei" check "$designer"/share/kohei/{examples/*/*,tiled/*.tmx}
passes "the links of the designer's pages hold" links_hold "$designer"/share/doc/kohei/*.md
passes "so do the README's" links_hold ./README.md
passes "the entry is the cartridge and its description" entry_is_the_cartridge_and_its_description
