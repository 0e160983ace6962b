-- A mine goes off in Frontier. The land shakes, unless Options forbids it, and the bars do not.
-- run: -- on
-- run: --region pal -- on
-- run: -- off
local frontier = require("players.frontier")
local nes = require("nes")
local options = require("players.options")
local title = require("players.title")
local view = require("models.command_view")
local watchdog = require("watchdog")

local check, setting = nes.check, nes.arguments[1]
local CELL, FARTHEST, BLACK = 16, 8, 0x0F
local EDGES_OF_BARS = { 8, 23, 216, 231 }

options.set({ shake = setting })
title.choose("FRONTIER", { seed = 1868 })
local mine_x, mine_y = frontier.nearest_edge(true)
frontier.point_at(mine_x, mine_y)
nes.wait(30)

local place = view.all()[1]
local left, top = frontier.origin()
local keep_x, keep_y = frontier.keep()
local roof_x = (keep_x - left) * CELL - place.x + 8
local roof_y = (keep_y - top) * CELL - place.y + place.first_line + 8
local function roof_at(down)
    return nes.pixels(roof_x, roof_y + down, 8, 8)
end
local roof = roof_at(0)

local function roof_offset()
    for down = -FARTHEST, FARTHEST do
        if roof_at(down) == roof then
            return down
        end
    end
    error("the Keep's roof is not to be seen")
end

-- Each bar has a black line along its top and its bottom.
local function check_bars()
    for index, y in ipairs(EDGES_OF_BARS) do
        for x = 8, view.WIDTH - 9, 7 do
            check.equal(nes.pixel(x, y), BLACK, "a bar's edge")
            check.that(nes.pixel(x, y + (index % 2 == 1 and 1 or -1)) ~= BLACK, "a bar's inside")
        end
    end
end

local highest, lowest = 0, 0
nes.each_frame(function()
    local offset = roof_offset()
    highest, lowest = math.min(highest, offset), math.max(lowest, offset)
    check_bars()
end)
local gold = frontier.gold()
nes.press("A")
nes.wait(60)
check.that(frontier.gold() < gold, "the mine went off")

if setting == "on" then
    check.between(lowest - highest, 4, 2 * FARTHEST, "how far the land moved")
else
    check.equal(lowest - highest, 0, "how far the land moved")
end
check.equal(roof_offset(), 0, "where the land came to rest")
watchdog.lag.check_none()
