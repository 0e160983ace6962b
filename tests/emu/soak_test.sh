#!/bin/bash
# A slice of `make soak`, and proof that it would notice a hang or a lost save.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

soak() {
    emu-scripts/run --battery "$scratch/kohei.sav" "$@" emu-scripts/jobs/soak.lua 2600 400
}

# patched LABEL BYTES: a copy of the cartridge in which a routine begins with these.
patched() {
    local offset
    echo "print(require('lib.cartridge').label_offset('$1'))" >"$scratch/offset.lua"
    offset=$(emu-scripts/run --unwatched "$scratch/offset.lua")
    for kind in nes lbl dbg; do cp "$BUILD/kohei.$kind" "$scratch/faulty.$kind"; done
    printf '%b' "$2" | dd of="$scratch/faulty.nes" bs=1 seek="$offset" conv=notrunc status=none
    echo "$scratch/faulty.nes"
}

cp tests/saves/release-5.sav "$scratch/kohei.sav"
passes "every mode takes random input and a reset" soak

WAIT_FOR_EVER='\x18\x90\xFE'   # clc, and bcc to itself
SPOIL_SIEGE='\xEE\x30\x60\x60' # inc $6030, and rts
ends "a hang is noticed" 1 "still reads its pads" soak --rom "$(patched _title_screen $WAIT_FOR_EVER)"
ends "a spoiled save is noticed" 1 "outside a commit" soak --rom "$(patched _weather_start $SPOIL_SIEGE)"
