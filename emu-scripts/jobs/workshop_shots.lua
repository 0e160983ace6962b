-- usage: jobs/workshop_shots.lua FOLDER
-- Builds a room in the Workshop, and tests it.
local camera = require("lib.camera")
local nes = require("nes")
local siege = require("players.siege")
local watchdog = require("watchdog")
local workshop = require("players.workshop")
require("watchdog.text")

local function shoot(name)
    nes.wait(20)
    camera.shoot("workshop-" .. name)
end

workshop.open()
shoot("empty")
workshop.edit(4)
shoot("new-room")
workshop.draw({
    "................",
    "................",
    "................",
    "........W.......",
    "..........=====.",
    "..........=*.$=.",
    "......S...=H===.",
    "......TT...H..=.",
    "......T....H..=.",
    ".E@...T....H.G=.",
    "%%%~~%%%^%%%%%%%",
    "%%%~~%%%%%%K%%%%",
    "################",
})
workshop.adjust("goal", 2)
nes.press("Start")
shoot("flaw")
workshop.adjust("goal", 2)
workshop.choose("=")
workshop.move_to(9, 4)
shoot("room")
for tab, name in ipairs({ "ground", "things", "foes", "settings" }) do
    workshop.open_tray_at(tab - 1, 3)
    shoot("tray-" .. name)
end
workshop.adjust("theme", 2)
workshop.adjust("sky", 1)
workshop.choose("O")
shoot("rain")
workshop.adjust("sky", 1)
workshop.open_tray_at(1, 5)
shoot("night")
nes.press("A")
nes.press("Start")
siege.wait_for_room()
shoot("test")
nes.press("Start")
workshop.wait_for("room_editor")
workshop.leave()
workshop.edit(1)
workshop.leave()
workshop.point_at(4)
shoot("list")
nes.press("Select")
shoot("erase")
watchdog.lag.check_none()
