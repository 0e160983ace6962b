-- usage: jobs/room_shot.lua OUT.png
-- A picture of a packed cartridge's first room.
local nes = require("nes")
local siege = require("players.siege")

siege.wait_for_room()
nes.wait(30)
nes.screenshot(nes.arguments[1])
