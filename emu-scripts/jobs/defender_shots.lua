-- usage: --pack tests/rooms/defenders/NAME.room jobs/defender_shots.lua FOLDER
-- Saves a defender's last warning and the deed that follows it.
local defenders = require("players.defenders")
local nes = require("nes")
local sprites = require("lib.sprites")

local PATIENCE, INTO_THE_DEED = 600, 7
local icon, _, is_done = unpack(defenders.acts[#defenders.acts])

local function shoot(moment)
    nes.screenshot(("%s/siege-%s-%s.png"):format(nes.arguments[1], defenders.name, moment))
end

defenders.enter()
defenders.provoke()
nes.wait_until(function() return sprites.shows(nes.constants["ICON_" .. icon]) end, PATIENCE, icon)
shoot("warning")
nes.wait_until(is_done, PATIENCE, "the deed")
nes.wait(INTO_THE_DEED)
shoot("deed")
