-- run: --pack tests/maps/drill.map
-- A lesson copes with a pupil who undoes, runs ahead, loses a man and gives up. In place of a
-- step about what he never built, and after the last, the goal shows; its clock also takes turns
-- with a long step.
local commanders = require("players.commander")
local nes = require("nes")
local pages = require("players.command_pages")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check, player = nes.constants, nes.check, commanders[1]
local CHART_TILE_FLAG = 0x14

local function seconds()
    return nes.read("command.clock.seconds_low")
end

local function sprites_of(tile)
    local count = 0
    for at = nes.label("_oam"), nes.label("_oam") + 255, 4 do
        local is_shown = memory.readbyte(at) < 240 and memory.readbyte(at + 1) == tile
        count = count + (is_shown and 1 or 0)
    end
    return count
end

pages.wait_for("match")
local workers = player:units(K.UNIT_WORKER)
player:expect("^PICK BOTH")
check.equal(nes.read("_arrow_piece"), workers[1], "the arrow's piece")
player:box(workers)
player:expect("^MINE WITH BOTH")
check.equal(nes.read("_arrow_piece"), player:nearest_mine(), "the arrow's piece")
player:point_at_cell(8, 3)
player:press("A")
player:expect("^PICK BOTH")

player:put(K.ITEM_BUILD + K.BUILDING_BANNER, 6, 2)
player:select(workers[2])
player:point_at_cell(12, 9)
player:press("B")
player:expect("^PICK BOTH")
nes.wait_until(function() return #player:units(K.UNIT_WORKER) == 1 end, 900, "a worker to fall")
player:select(workers[1])
player:expect("^MINE WITH BOTH")
player:send_to(player:nearest_mine())
nes.wait(30)
player:expect("^THESE SIXTY LETTERS ASK FOR SOMETHING THAT CANNOT BE DONE%.%.%.$")

local asked = seconds()
local function await(words, most_seconds)
    nes.wait_until(function() return player:guide():find(words) end, 60 * most_seconds, words)
end
await("^BUILD 2 TURRETS: 0/2 AT THE FLAGS +TIME LEFT 9:%d%d$", 17)
await("^THESE SIXTY", 5)
local step = nes.read("_lesson_step")
nes.wait_until(function() return nes.read("_lesson_step") ~= step end, 60 * 125, "the next step")
check.between(seconds() - asked, K.LESSON_PATIENCE - 1, K.LESSON_PATIENCE + 1, "seconds waited")
player:expect("^BUILD 2 TURRETS: 0/2 AT THE FLAGS")
player:point_at_cell(4, 13)
nes.wait(20)
check.equal(sprites_of(K.TILE_FLAG) + sprites_of(K.TILE_FLAG + 1), 4, "flags on the field")
player:pause()
check.equal(sprites_of(CHART_TILE_FLAG), 4, "flags on the chart")
player:resume()
player:expect("^NEVER MIND")
nes.wait(120)
player:expect("^BUILD 2 TURRETS")
watchdog.lag.check_none()
