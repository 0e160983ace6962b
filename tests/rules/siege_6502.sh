#!/bin/bash
# Links the cartridge's Siege rules with siege_6502_driver.c, and runs them in cc65's simulator.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

objects=()
for source in rom/rules/siege/*.[cs]; do
    objects+=("${BUILD:-build}/tnrom/$source.o")
done

# The simulator has no banks: the segments join its one memory, and a far call is a plain jump.
segments=$(printf '%s: load = MAIN, type = rw; ' SIEGE_RULES SIEGE_RULES_CONST SIEGE_RAM SIEGE_SCRATCH)
sed "/^ *BSS:/i $segments" "$(cl65 --print-target-path)/../cfg/sim6502.cfg" >"$scratch/sim.cfg"
printf '%s\n' '.export _far_call' '.importzp ptr4' '_far_call: jmp (ptr4)' >"$scratch/far.s"
cc65 -t sim6502 -I rom -I tests tests/rules/siege_6502_driver.c -o "$scratch/driver.s"
cl65 -t sim6502 -C "$scratch/sim.cfg" -o "$scratch/rules" "$scratch"/*.s "${objects[@]}"
sim65 "$scratch/rules"
