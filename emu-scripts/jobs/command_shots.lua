-- usage: jobs/command_shots.lua FOLDER
-- Plays through every screen of Command.
local camera = require("lib.camera")
local command = require("players.command")
local commanders = require("players.commander")
local events = require("lib.command_events")
local nes = require("nes")
local title = require("players.title")

local K, shoot, first, second = nes.constants, camera.shoot, commanders[1], commanders[2]

local function shoot_after_event(event, frames, name)
    local before = events.seen[event]
    nes.each_frame(function()
        if name and events.seen[event] > before then
            camera.shoot_in(frames, name)
            name = nil
        end
    end)
end

title.accept("COMMAND")
title.wait_for_muster()
shoot("command-muster")
title.wait_for_game("COMMAND")
shoot("command-start")
shoot_after_event(K.COMMAND_EVENT_GOLD, 200, "command-mine")
shoot_after_event(K.COMMAND_EVENT_HAMMER, 700, "command-building")
shoot_after_event(K.COMMAND_EVENT_STRIKE, 90, "command-skirmish")
command.win()
nes.wait(200)
shoot("command-victory")

nes.reset()
title.choose("COMMAND", { map = title.TWO_ARMIES })
first:put(K.ITEM_BUILD + K.BUILDING_ARSENAL, 7, 19)
first:put(K.ITEM_BUILD + K.BUILDING_WALL, 9, 19)
first:point_at_cell(9, 18)
shoot("command-placing")
first:press("B")
first:select(first:buildings(K.BUILDING_ARSENAL)[1])
first:open_menu(K.ITEM_TRAIN + K.UNIT_TANK)
shoot("command-menu")
first:jump("Right")
first:point_at_cell(18, 15)
first:press("B")
events.await(K.COMMAND_EVENT_STRIKE, 600)
nes.wait(120)
shoot("command-battle")
first:put(K.ITEM_CAST + K.SPELL_MIASMA, 21, 16)
events.await(K.COMMAND_EVENT_CAST, 600)
nes.wait(40)
shoot("command-miasma")
first:press("Start")
nes.wait_until(function() return nes.read("_pause_listening") == 1 end, 120, "the chart")
shoot("command-pause")
first:press("Select")
nes.wait(40)
shoot("command-help")

nes.reset()
title.choose("COMMAND FOR TWO", { map = title.TWO_ARMIES })
second:jump("Right")
second:point_at_cell(15, 15)
second:press("B")
first:select(first:units(K.UNIT_MYSTIC)[1])
first:put(K.ITEM_CAST + K.SPELL_KNOT, 12, 15)
nes.wait(120)
shoot("command-versus")
