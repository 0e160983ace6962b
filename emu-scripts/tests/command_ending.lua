-- run: --campaign tests/maps/campaign/short-war.map
-- Wins a campaign of one mission, which has no briefing, and follows its ending to the title.
-- Given a folder, it leaves screenshots there.
local tile_count = require("lib.tile_count")
local briefing = require("players.briefing")
local camera = require("lib.camera")
local fog = require("watchdog.command_fog")
local model = require("models.briefing")
local nes = require("nes")
local pages = require("players.command_pages")
local score = require("lib.score")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.text")

local SKY, SEA = { 0, 8, 256, 56 }, { 0, 224, 256, 8 }

local shoot = nes.arguments[1] and camera.shoot or function() nes.wait(2) end

title.open_mission(1)
pages.wait_for("match")
fog.watch()
nes.wait_until(function() return nes.read("_outcome") == nes.constants.OUTCOME_WON end, 300,
    "a win")
nes.wait(120)
nes.check.between(fog.lifting, 30, math.huge, "frames in which the map is revealed")
nes.check.equal(fog.cut, 0, "frames in which fog is cut square, as round the enemy's known keep")
pages.go_to_results()
local sea = nes.pixels(unpack(SEA))
nes.wait(20)
nes.check.that(nes.pixels(unpack(SEA)) ~= sea, "the sea below the page rolls")
nes.check.that(score.heard.win, "a win has its jingle")
pages.leave_results("on")

pages.wait_for("briefing")
nes.check.equal(score.playing(), "homecoming", "the ending's song")
briefing.read_through(require("lib.options").root .. "/levels/command/campaign/epilogue.briefing")
shoot("command-epilogue")
nes.press("B")
nes.wait(20)
nes.check.that(pages.is_on("briefing"), "there is no going back from the epilogue")
nes.press("A")

pages.wait_for("homecoming")
shoot("command-ending")
nes.check.equal(model.prompt(), "THANK YOU FOR PLAYING START:TITLE", "the last words")
print(("ending: %d tiles"):format(tile_count.on_screen()))
nes.check.between(tile_count.on_screen(), 180, 256, "distinct tiles of the picture")
local sky = nes.pixels(unpack(SKY))
nes.wait(200)
nes.check.that(nes.pixels(unpack(SKY)) ~= sky, "the fireworks move")
nes.press("Start")
title.wait()
watchdog.lag.check_none()
