#!/bin/bash
# The source that `screen` and `sprite` write must build with ca65 and cc65, whatever the files are
# called, and hold the same bytes as the binary output.
# shellcheck source=tests/emu/cases.sh
source tests/emu/cases.sh

kohei=$(realpath "${KOHEI:-$BUILD/kohei}")
odd_name=$'*?? "é;\n\\'
cp chr/pictures/title.png "$scratch/$odd_name"
cp docs/pictures/graphics-sheet.png "$scratch/sheet.png"
cd "$scratch" || exit

screen_assembles() {
    "$kohei" screen "$odd_name" -o title && "$kohei" screen "$odd_name" -o title --format ca65 &&
        ca65 title.s && ld65 -t none title.o -o linked && cat title.{chr,nam,pal} | cmp - linked
}

# shows STEM PREFIX FORMAT: a 6502 program reads the sprites through their header and table.
shows() {
    "$kohei" sprite sheet.png --frame 16x16 --lz4 -o plain &&
        "$kohei" sprite sheet.png --frame 16x16 --lz4 -o "$1" --format c &&
        mv -- "$1.h" data.h && mv -- "$1.c" data.c || return
    if [ "$3" = ca65 ]; then
        "$kohei" sprite sheet.png --frame 16x16 --lz4 -o "$1" --format ca65 && mv -- "$1.s" data.s &&
            printf '.export _%s := %s\n' "$2_"{chr_lz4,chr_lz4,pal,pal,frames,frames} >>data.s &&
            ca65 data.s || return
    else
        cc -std=c89 -pedantic -Wall -Werror -fsyntax-only data.c &&
            cl65 -t sim6502 -W error -c data.c || return
    fi
    cat >main.c <<END
#include "data.h"
#include "data.h"
#include <lz4.h>
#include <unistd.h>
static unsigned char tiles[${2^^}_CHR_SIZE], frame, size;
int main(void) {
    decompress_lz4($2_chr_lz4, tiles, sizeof tiles);
    write(1, tiles, sizeof tiles);
    write(1, $2_pal, sizeof $2_pal);
    for (frame = 0; frame < ${2^^}_FRAME_COUNT; ++frame) {
        for (size = 0; $2_frames[frame][size] != 128; size += 4) {}
        write(1, $2_frames[frame], size + 1);
    }
    return 0;
}
END
    cl65 -t sim6502 main.c data.o -o program && sim65 program >shown &&
        cat plain.{chr,pal,meta} | cmp - shown
}

odd_input_compiles() {
    "$kohei" screen "$odd_name" -o odd --format c && cl65 -t none -W error -c odd.c
}

blank_sheet_compiles() {
    head -c 64 /dev/zero >blank.chr && "$kohei" chr blank.chr -o blank.png &&
        "$kohei" sprite blank.png --frame 8x8 -o blank --format c && cl65 -t none -W error -c blank.c &&
        "$kohei" sprite blank.png --frame 8x8 -o blank --format ca65 && [ -z "$(ca65 blank.s 2>&1)" ]
}

passes "a screen assembles to the binary output" screen_assembles
passes "sprites in C" shows hero hero c
passes "sprites in ca65" shows hero hero ca65
passes "a stem of digits and punctuation" shows './2 "big" héros (v1.2)' art_2_big_h_ros_v1_2 c
passes "a stem with no ASCII" shows 忍者 art ca65
passes "an input's name cannot end the comment" odd_input_compiles
passes "a blank sheet still builds" blank_sheet_compiles
