-- Taking a camp turns the old Keep into a tent. If it was picked, its menu closes and the bar
-- says so, or A would pull the tent down.
local commander = require("players.commander")[1]
local frontier = require("players.frontier")
local nes = require("nes")
local title = require("players.title")
require("watchdog.text")

local K, HOME = nes.constants, frontier.HOME
local SEED, CAMP_KEEP, NEARLY_FALLEN = 1868, K.MAX_UNITS + K.SECOND_SIDE_BIT, 70
local SIEGE_FRAMES, FRAMES_AN_ORDER = 6000, 300

local function has_room(x, y)
    for cell = 0, 15 do
        if frontier.cell(x - 1 + cell % 4, y - 1 + math.floor(cell / 4)) ~= K.TERRAIN_GRASS then
            return false
        end
    end
    return true
end

title.choose("FRONTIER", { seed = SEED })
nes.wait(200)
for _ = 1, 8 do
    frontier.press_at("B", frontier.nearest_edge(true))
end
frontier.point_at(HOME, HOME)
local barracks_x, barracks_y = frontier.nearest(has_room)
frontier.build(K.BUILDING_BARRACKS, barracks_x, barracks_y)
for _ = 1, 4 do
    nes.wait(1200)
    frontier.press_at("A", barracks_x, barracks_y)
    commander:open_menu(K.ITEM_TRAIN + K.UNIT_RIFLEMAN)
    for _ = 1, 4 do
        commander:press("A")
    end
    commander:press("B")
end

local x, y = frontier.first_camp()
frontier.tunnel(HOME, HOME, x - 2, y - 2)
frontier.point_at(x + 2, y + 2)
nes.wait_until(frontier.is_at_war, 900, "the war")
for frame = 0, SIEGE_FRAMES do
    if nes.read("command.pieces.health", CAMP_KEEP) < NEARLY_FALLEN then
        break
    elseif frame % FRAMES_AN_ORDER == 0 then
        commander:jump("Right")
        frontier.press_at("B", x, y)
    end
    nes.wait()
end

commander:jump("Down")
local old_keep = commander:keep()
frontier.point_at(x - 6, y - 3)
commander:press("Select")
nes.check.equal(commander:read("building"), old_keep, "the building picked")
nes.check.equal(commander:read("mode"), K.MODE_MENU, "the mode, before the camp falls")
nes.wait_until(function() return commander:keep() ~= old_keep end, 3000, "the camp to fall")
commander:expect("THE CAMP IS YOURS")
nes.wait(30)
nes.check.equal(commander:read("mode"), K.MODE_POINT, "the mode, once it has")
nes.check.that(commander:says("/32 +TENT"), "the bar names the tent")
