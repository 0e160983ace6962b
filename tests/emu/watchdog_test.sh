#!/bin/bash
# Each of the watchdog's checks can fail, for its own reason. The comments at the top of each
# cartridge in faults/ say what is expected of it:
#   ; passes: OPTIONS           ; fails: OPTIONS: MESSAGE
#   ; prints: TEXT              ; depends on power-on RAM
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

idle=tests/emu/faults/idle.lua

for source in tests/emu/faults/*.s; do
    rom=$(small_cartridge "$source") || exit
    name=$(basename "$source" .s)
    prints=$(sed -n 's/^; prints: //p' "$source")
    while IFS=: read -r expectation words message; do
        read -ra options <<<"$words"
        run=(emu-scripts/run --rom "$rom" "${options[@]}" "$idle")
        case $expectation in
        '; passes') ends "$name$words passes" 0 "$prints" "${run[@]}" ;;
        '; fails') ends "$name$words fails" 1 "${message# }" "${run[@]}" ;;
        '; depends on power-on RAM')
            ends "$name fails" 1 "${expectation#; }" emu-scripts/any-ram --rom "$rom" $idle
            ;;
        esac
    done <"$source"
done

passes "clean does not depend on power-on RAM" emu-scripts/any-ram --rom "$scratch/clean.nes" $idle
ends "work_ram_read fails once pointers are watched" 1 "a pointer leads to \$7F00" \
    emu-scripts/run --rom "$scratch/work_ram_read.nes" tests/emu/faults/pointers.lua
