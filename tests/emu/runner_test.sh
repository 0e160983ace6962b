#!/bin/bash
# The runner and its library: every way a script can go wrong ends in a verdict that says how.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

rom=$(small_cartridge tests/emu/faults/two_banks.s) || exit

# script LUA [OPTION]...
script() {
    printf 'local nes = require("nes")\n%s\n' "$1" >"$scratch/script.lua"
    emu-scripts/run --rom "$rom" "${@:2}" "$scratch/script.lua"
}

ends "a failed check" 1 "the sum is 2, not 3" script 'nes.check.equal(1 + 1, 3, "the sum")'
ends "a syntax error" 1 "script.lua:2:" script 'not Lua'
ends "an error in a hook" 1 "from the hook" \
    script 'nes.on_execute("nmi", function() error("from the hook") end) nes.wait(9)'
ends "a script that never ends" 1 "no verdict" script 'while true do end' --timeout 1
ends "a wait in vain" 1 "waited 3 frames in vain for rain" \
    script 'nes.wait_until(function() end, 3, "rain")'
ends "a misspelt button" 1 "no button 'Rigth'" script 'nes.hold("A+Rigth")'
ends "a misspelt label" 1 "has no label _frames" script 'nes.read("_frames")'
ends "a misspelt member" 1 "has no member siege.z" script 'nes.read("siege.z")'
ends "a misspelt constant" 1 "no constant BUTTON_C" script 'print(nes.constants.BUTTON_C)'
ends "a missing ROM" 2 "does not exist" script '' --rom "$scratch/none.nes"
ends "an unknown region" 2 "use ntsc, pal or dendy" script '' --region secam

passes "each pad is its own" script '
    nes.hold("A+Right")
    nes.hold("Start", 2)
    nes.wait(9)
    nes.check.equal(nes.read("pads", 0), 0x81, "pad 1")
    nes.check.equal(nes.read("pads", 1), 0x10, "pad 2")'

# 100 for the routine's body and 6 for its RTS. A hook fires once its instruction's cycles are
# counted, and the instructions at both ends take 2.
passes "a profile minds the bank and leaves out interrupts" script '
    local quick, slow = nes.profile("quick"), nes.profile("slow")
    nes.wait(20)
    nes.check.equal(quick.worst, 106, "the quick routine")
    nes.check.between(quick.calls - slow.calls, 0, 1, "the difference in calls")
    nes.check.between(slow.worst, 40000, 40010, "the routine that an NMI breaks into")'

passes "a movie is recorded" script 'nes.wait(9) nes.press("B", 8, 2)' --record "$scratch/b.fm2"
passes "and plays the same pads" script '
    nes.wait(17)
    nes.check.equal(nes.read("pads", 1), 0x40, "pad 2")' --movie "$scratch/b.fm2"

passes "a screenshot is saved" script "nes.wait(9) nes.screenshot('$scratch/new/a.png')"
passes "as a PNG" grep -q PNG "$scratch/new/a.png"
