-- Lets a small cartridge run with its pointers watched.
local nes = require("nes")
require("watchdog.pointers")

nes.wait(10)
