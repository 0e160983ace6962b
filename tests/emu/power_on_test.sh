#!/bin/bash
# Nothing shown or played depends on what RAM held at power-on.
# shellcheck source=tests/emu/cases.sh
. tests/emu/cases.sh

passes "the full cartridge" emu-scripts/any-ram emu-scripts/jobs/short_visit.lua
passes "compo" emu-scripts/any-ram --rom compo emu-scripts/jobs/short_visit.lua
