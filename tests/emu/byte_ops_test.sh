#!/bin/bash
# scripts/byte-ops must change the speed of compiled C and nothing else.
# shellcheck source=tests/emu/cases.sh
source tests/emu/cases.sh

# checksum FILTER: runs every operator in the 6502 simulator, on assembly passed through FILTER.
checksum() {
    "$1" "$scratch/compiled.s" >"$scratch/filtered.s" &&
        cl65 -t sim6502 -o "$scratch/program" "$scratch/filtered.s" && sim65 "$scratch/program"
}

break_subtraction() {
    scripts/byte-ops "$1" | sed 's/^\tbcs \*+3/\tbcc *+3/'
}

rewrites() {
    [ "$(scripts/byte-ops "$scratch/compiled.s" | grep -c "jsr *$1")" -lt \
        "$(grep -c "jsr *$1" "$scratch/compiled.s")" ]
}

cc65 -t sim6502 -Oirs --disable-opt OptStackOps -o "$scratch/compiled.s" tests/cc65/byte_ops.c
expected=$(checksum cat)

for call in tosanda0 tosora0 tosxora0 tosadda0 tossuba0 tosicmp0; do
    passes "calls of $call are rewritten" rewrites "$call"
done
passes "the unchanged program prints a checksum" test "${#expected}" = 4
passes "every result is unchanged" test "$(checksum scripts/byte-ops)" = "$expected"
passes "a wrong rewrite would show" test "$(checksum break_subtraction)" != "$expected"
