#!/bin/bash
# FCEUX makes a save, and Nestopia boots from battery RAM as it stood after each write of it.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

echo '8 -' >"$scratch/boot"

# The records' homes and the ledger, without the scratch between them.
homes() {
    { od -An -v -j $((0x28)) -N $((0x58)) "$1" && od -An -v -j $((0x100)) -N $((0xA00)) "$1"; } | cksum
}

# Every cut must boot to the old saves up to some write, and to the new from there on.
leaves_old_or_new() {
    local cuts=$scratch/$1 cut
    cp tests/saves/release-5.sav "$scratch/kohei.sav"
    emu-scripts/run --battery "$scratch/kohei.sav" emu-scripts/jobs/cut_power.lua "$cuts" "$1" ||
        return
    set -- "$cuts"/*.sav
    { homes "$1" && homes "${!#}"; } >"$cuts/wanted"
    for cut; do
        "$BUILD/nestopia" --battery "$cut" "$BUILD/kohei.nes" "$scratch/boot" && homes "$cut"
    done | uniq | diff - "$cuts/wanted"
}

for save in room options workshop; do
    passes "a cut at any write of a save ($save) leaves the old or the new" leaves_old_or_new $save
done
