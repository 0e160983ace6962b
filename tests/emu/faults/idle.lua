-- Lets a cartridge run for a while, and prints what the watchdog measured.
local nes = require("nes")
local watchdog = require("watchdog")

nes.wait(36)
print(("lag frames %d, CPU stack %d, C stack %d")
    :format(watchdog.lag.frames, watchdog.stacks.cpu_depth, watchdog.stacks.c_depth))
