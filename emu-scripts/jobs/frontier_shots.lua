-- usage: jobs/frontier_shots.lua FOLDER
-- Frontier in play, from the first hint to a camp at war.
local camera = require("lib.camera")
local events = require("lib.command_events")
local frontier = require("players.frontier")
local nes = require("nes")
local title = require("players.title")

local K, HOME = nes.constants, frontier.HOME

local function shoot(name, wait)
    nes.wait(wait)
    camera.shoot("frontier-" .. name)
end

title.choose("FRONTIER", { seed = 1868 })
shoot("start", 200)
local x, y = frontier.nearest_edge(true)
frontier.press_at("B", x, y)
shoot("flag", 20)
frontier.wait_until_open(x, y)
shoot("defused", 1)
frontier.press_at("A", frontier.nearest_edge(true))
shoot("blast", 1)

x, y = frontier.first_camp()
frontier.tunnel(HOME, HOME, x - 2, y - 2)
frontier.point_at(x + 2, y + 2)
frontier.point_at(x - 1, y - 3)
events.await(K.COMMAND_EVENT_STRIKE, 900)
shoot("camp", 120)
