# shellcheck shell=bash
# Shared by the *_test.sh files. Each case prints "ok NAME" or "not ok NAME" for tests/run to count.
set -uo pipefail

BUILD=${BUILD:-build}
scratch=$(mktemp -d)
failures=0
trap 'status=$?; rm -rf "$scratch"; exit $((status || failures))' EXIT

report() {
    if [ "$1" = 0 ]; then
        echo "ok $2"
    else
        echo "not ok $2"
        sed 's/^/    /' "$scratch/output"
        failures=$((failures + 1))
    fi
}

# passes NAME COMMAND...
passes() {
    "${@:2}" >"$scratch/output" 2>&1 </dev/null
    report $? "$1"
}

# ends NAME STATUS TEXT COMMAND...: the command ends with that status and prints that text.
ends() {
    "${@:4}" >"$scratch/output" 2>&1 </dev/null
    [ $? = "$2" ] && grep -qF -- "$3" "$scratch/output"
    report $? "$1"
}

# small_cartridge SOURCE.s: builds one of tests/emu/faults and prints the ROM's path.
small_cartridge() {
    local stem
    stem=$scratch/$(basename "$1" .s)
    ca65 -g -I tests/emu/faults -o "$stem.o" "$1" &&
        ld65 -C tests/emu/faults/unrom.cfg -o "$stem.nes" -Ln "$stem.lbl" --dbgfile "$stem.dbg" \
            "$stem.o" && echo "$stem.nes"
}
