-- Siege in one run from power-on to its ending and back to the title: every room is won with its
-- medal, each arrives within 45 frames and shows 90 distinct tiles, and no frame lags or is half
-- drawn.
-- run: --timeout 590
-- run: --rom compo --ppu new
local campaign = require("players.campaign")
local nes = require("nes")
local outcomes = require("lib.outcomes")
local score = require("lib.score")
local siege = require("players.siege")
local tile_count = require("lib.tile_count")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.siege_bar")
local terrain = require("watchdog.siege_terrain")

local MOST_CHANGE_FRAMES = 45
local FEWEST_TILES = 90

local change_began, changes = nil, 0
for _, arrival in ipairs({ "_scene_open_room", "_scene_change_room" }) do
    nes.on_execute(arrival, function() change_began = nes.frame() end)
end
nes.each_frame(function()
    if change_began and nes.read("_siege_scene") == nes.constants.SCENE_PLAYING then
        nes.check.between(nes.frame() - change_began, 2, MOST_CHANGE_FRAMES,
            "the frames of the change to room " .. siege.room())
        nes.check.between(tile_count.on_screen(), FEWEST_TILES, 256,
            "the distinct tiles of room " .. siege.room())
        change_began, changes = nil, changes + 1
    end
end)

title.choose("SIEGE")
outcomes.watch()
siege.win()
nes.check.equal(outcomes.seen(), ("won "):rep(#nes.rooms), "what _outcome has said")
nes.check.equal(changes, #nes.rooms, "the room changes that were timed")

nes.wait(90)
nes.press("A")
campaign.wait_for("map")
nes.check.that(score.heard.win and score.heard.ending, "the jingle and the ending were played")
for room = 1, #nes.rooms do
    nes.check.equal(campaign.state(room), "medalled", "room " .. room .. " on the map")
end
nes.press("B")
title.wait()
title.choose("SIEGE")
nes.check.equal(siege.room(), #nes.rooms, "the room offered once all are solved")
nes.check.equal(nes.read("_outcome"), nes.constants.OUTCOME_PLAYING, "_outcome in a second game")
terrain.check_prompt()
watchdog.lag.check_none()
