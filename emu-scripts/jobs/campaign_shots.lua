-- usage: jobs/campaign_shots.lua FOLDER
-- Pictures of the story, the map and the password dials.
local campaign = require("players.campaign")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")

local TYPING_FRAMES = 70

local function shoot(page, name)
    campaign.wait_for(page)
    nes.wait(TYPING_FRAMES)
    local cartridge = nes.board == "unrom" and "compo" or "campaign"
    nes.screenshot(("%s/%s-%s.png"):format(nes.arguments[1], cartridge, name))
end

local function shoot_arrival(room)
    nes.reset()
    campaign.enter_password(campaign.password(room, room + 1, room + 2))
    nes.press("A")
    shoot("story", "story-before-room-" .. room)
end

title.accept("SIEGE")
shoot("story", "opening")

nes.reset()
title.accept("PASSWORD")
campaign.spell("7C4XR2")
shoot("password", "password")
nes.press("Start")
shoot("password", "password-refused")

nes.reset()
campaign.enter_password(campaign.password(2, 5, 6))
campaign.pick(1)
siege.win_room()
siege.wait_for_room()
siege.pause()
siege.choose("quit")
shoot("map", "map")
if nes.board == "tnrom" then
    nes.press("Select")
    shoot("start_over", "start-over")
    nes.press("B")
end

campaign.wait_for("map")
local first_rooms = {}
for room = 2, #nes.rooms do
    if nes.read("_map_themes", room - 1) ~= nes.read("_map_themes", room - 2) then
        table.insert(first_rooms, room)
    end
end
for _, room in ipairs(first_rooms) do
    shoot_arrival(room)
end

nes.reset()
campaign.go_to_room(#nes.rooms)
siege.win_room()
shoot("story", "fall")
nes.press("Start")
shoot("story", "ending")
nes.press("Start")
shoot("tally", "tally")
