-- usage: jobs/shots.lua FOLDER
-- Plays through every screen. Pictures are asked for ahead, so taking them costs no frame of play.
local campaign = require("players.campaign")
local command = require("players.command")
local nes = require("nes")
local screen = require("lib.screen")
local siege = require("players.siege")
local title = require("players.title")

local due = {}
nes.each_frame(function()
    local name = due[nes.frame()]
    if name then
        screen.save_next(("%s/%s.png"):format(nes.arguments[1], name))
    end
end)

local function shoot_in(frames, name)
    due[nes.frame() + frames] = name
end

local function shoot(name)
    shoot_in(20, name)
    nes.wait(22)
end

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

-- Takes a picture a little after the rules first report an event.
local function shoot_after_event(event, frames, name)
    local read = nes.read("command.events.written")
    nes.each_frame(function()
        while name and read ~= nes.read("command.events.written") do
            if nes.read("command.events.kind", read % nes.size("command.events.kind")) == event then
                shoot_in(frames, name)
                name = nil
            end
            read = (read + 1) % 256
        end
    end)
end

local function shoot_command()
    title.choose("COMMAND FOR TWO")
    nes.hold("Right", 2)
    nes.wait(50)
    nes.release(2)
    shoot("command-two-players")

    nes.reset()
    title.choose("COMMAND")
    shoot("command-start")
    command.box_workers()
    command.open_menu(1)
    shoot("command-menu")
    nes.press("Start", 2)
    nes.wait(30)
    shoot("command-pause")

    nes.reset()
    title.choose("COMMAND")
    shoot_after_event(nes.constants.COMMAND_EVENT_HAMMER, 120, "command-building")
    shoot_after_event(nes.constants.COMMAND_EVENT_STRIKE, 90, "command-battle")
    command.win()
    nes.wait(120)
    shoot("command-victory")
end

title.wait()
nes.wait(120)
if nes.board == "unrom" then
    shoot("compo-title")
else
    shoot("title")
    shoot_siege()
    nes.reset()
    shoot_command()
end
