-- usage: jobs/shots.lua FOLDER
-- Plays through the title and Siege.
local camera = require("lib.camera")
local campaign = require("players.campaign")
local nes = require("nes")
local options = require("players.options")
local siege = require("players.siege")
local title = require("players.title")

local shoot, shoot_in = camera.shoot, camera.shoot_in

local function shoot_siege()
    title.choose("SIEGE")
    siege.drown()
    shoot("siege-death")
    siege.wait_for_room()
    siege.pause()
    shoot("siege-pause")
    siege.choose("resume")
    for room = 1, #nes.rooms do
        local steps = siege.solution(room)
        siege.wait_for_room()
        shoot(("siege-%d-start"):format(room))
        shoot_in(math.floor(#steps * 0.6), ("siege-%d-play"):format(room))
        siege.win_room()
        if room == 1 then
            nes.wait_until(function() return siege.room() == 2 end, 300, "the second room")
            shoot("siege-slide")
        end
        if campaign.skip_story() == "map" then
            campaign.pick(room + 1)
        end
    end
end

title.wait()
nes.wait(120)
if nes.board == "unrom" then
    shoot("compo-title")
else
    shoot("title")
    options.open()
    shoot("options")
    options.close()
    shoot_siege()
end
