-- run:
-- run: --font wide
-- Rereads a briefing in the middle of a match, which must be as it was left.
local briefing = require("players.briefing")
local model = require("models.briefing")
local nes = require("nes")
local pages = require("players.command_pages")
local picture = require("models.command_picture")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.text")

local MISSION = 7

title.open_mission(MISSION)
pages.wait_for("briefing")
nes.wait(2)
nes.check.equal(model.prompt(), "UP/DOWN:READ A:NEXT START:BEGIN B:BACK", "the first prompt")
briefing.read_through(briefing.path())
nes.check.equal(model.prompt(), "UP/DOWN:READ A:BEGIN START:BEGIN B:BACK", "the last prompt")
local heading, orders = model.heading(), model.orders()
nes.press("A")
pages.wait_for("match")
require("players.commander")[1]:jump("Right")
nes.press("Up", 20)
nes.press("B")
nes.wait(30)

local function state()
    return nes.bytes("command") .. nes.bytes("player.unit_count") .. nes.bytes("player.x")
end
local left_as, songs = nil, 0
nes.on_execute("_pause_page", function() left_as = left_as or state() end)
nes.on_execute("_music_play", function() songs = songs + 1 end)

briefing.reread()
briefing.read_through(briefing.path())
nes.check.equal(model.heading(), heading, "the heading")
nes.check.equal(model.orders(), orders, "the orders")
nes.check.equal(model.prompt(), "UP/DOWN:READ A:DONE B:BACK", "the prompt")
nes.press("B")
nes.wait_until(function() return nes.read("_pause_listening") == 1 end, 120, "the chart")

-- A goes back to the field with the rules still stopped.
nes.press("A")
nes.wait(90)
nes.check.that(state() == left_as, "the match is byte for byte as it was left")
local x, y = 2 * nes.read("player.camera_x"), 2 * nes.read("player.camera_y")
picture.check({ { x = x, y = y, side = 0 } }, 1)

local tick = nes.read("command.tick")
nes.press("Start")
nes.wait_until(function() return nes.read("command.tick") ~= tick end, 30, "the match to go on")
nes.check.equal(songs, 0, "songs begun, where the march should only have been held")
nes.wait(120)
watchdog.lag.check_none()
