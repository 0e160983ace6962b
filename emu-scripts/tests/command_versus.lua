-- A whole match of Versus, won by the second pad, in which the first side's mine is spied on.
local commanders = require("players.commander")
local nes = require("nes")
local outcomes = require("lib.outcomes")
local sprites = require("models.command_sprites")
local tiles = require("models.command_tiles")
local pages = require("players.command_pages")
local title = require("players.title")
local view = require("models.command_view")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check, first, second = nes.constants, nes.check, commanders[1], commanders[2]
local PATIENCE = 60 * 60
local MINE_X, MINE_Y = 7, 16

title.choose("COMMAND FOR TWO", { map = title.TWO_ARMIES })
outcomes.watch()
local mine = first:nearest_mine()

local function mine_in(number)
    return view.mine_at(view.all()[number], MINE_X, MINE_Y)
end

-- The looks of the door that last two frames or more, and the changes of the veins.
local function watch_mine(frames)
    local doors, count, pulses, door, veins = {}, 0, 0, mine_in(1)
    for _ = 1, frames do
        nes.wait()
        local door_now, veins_now = mine_in(1)
        if door_now == door and not doors[door] then
            doors[door], count = true, count + 1
        end
        door, veins, pulses = door_now, veins_now, pulses + (veins_now ~= veins and 1 or 0)
    end
    return count, pulses
end

first:jump("Right")
first:point_at_cell(10, 2)
first:press("B")
first:point_at_piece(mine)
nes.wait(30)
local dark = mine_in(1)
local _, calm_pulses = watch_mine(200)
first:select_all_like(first:units(K.UNIT_WORKER)[1])
first:send_to(mine)
check.between(watch_mine(150), 4, 5, "the stages that the door goes through")
local _, busy_pulses = watch_mine(200)
check.that(calm_pulses > 0 and busy_pulses > 2 * calm_pulses, "the veins pulse faster")

local motes, mine_x, mine_y = 0, commanders.place_of(mine)
nes.on_execute("_frame_submit", function()
    for mark = 0, K.MARKS - 1 do
        local tile = nes.read("_mark_tiles", mark)
        if (tile == K.TILE_MOTE or tile == K.TILE_FAINT_MOTE) and nes.read("_outcome") == 0 then
            motes = motes + 1
            check.between(nes.read("_mark_x", mark) - mine_x, -14, 14, "a mote's place across")
            check.between(nes.read("_mark_y", mark) - mine_y, -14, 14, "a mote's place down")
        end
    end
end)
nes.wait_until(function() return sprites.shows(view.all()[1], K.TILE_GOLD) end, 300, "a load")

-- The second side's centipede comes to look, and goes.
second:select(second:units(K.UNIT_CENTIPEDE)[1])
second:point_at_cell(MINE_X + 3, MINE_Y + 1)
second:press("B")
nes.wait_until(function() return tiles.in_sight(1, MINE_X, MINE_Y + 1) end, PATIENCE, "the spy")
nes.wait_until(function() return mine_in(2) == mine_in(1) and mine_in(2) ~= dark end, 600,
    "the spy to see the light")
second:point_at_cell(MINE_X + 10, MINE_Y + 1)
second:press("B")
second:point_at_cell(MINE_X + 2, MINE_Y + 1)
nes.wait_until(function() return not tiles.in_sight(1, MINE_X + 1, MINE_Y + 1) end, 600, "the fog")
nes.wait(3)
local lit_frames, remembered_veins = 0, nil
for frame = 1, 300 do
    nes.wait()
    local door, veins = mine_in(2)
    check.equal(door, dark, "the door under fog")
    check.equal(veins, remembered_veins or veins, "the veins under fog")
    remembered_veins = frame > 8 and veins or nil
    check.that(not sprites.shows(view.all()[2], K.TILE_MOTE), "no mote shows under fog")
    lit_frames = lit_frames + (mine_in(1) ~= dark and 1 or 0)
end
check.that(lit_frames > 0 and motes > 0, "meanwhile its owner sees light and motes")

first:point_at_cell(10, 2)
second:jump("Right")
second:jump("Up")
second:expect("B:ATTACK")
second:press("B")
nes.wait_until(function() return nes.read("_alarm_ticks") > 0 end, PATIENCE, "the alarm")
first:expect("UNDER ATTACK")
first:jump("Up")
check.that(first:read("y") > 80, "the jump to the alarm")
nes.wait_until(function() return nes.read("_outcome") ~= 0 end, 2 * PATIENCE, "the Keep to fall")
first:expect("YOUR KEEP HAS FALLEN")
second:expect("THEIR LAND AND STORES ARE YOURS")
second:press("Start") -- as the bar asks; the banner still has its turn
nes.wait_until(function() return sprites.shows(view.all()[2], K.TILE_BANNER) end, 200,
    "the banner in the victor's view")
nes.wait(30)
local FIRST_AFTER_CURSORS = 2
nes.check.equal(memory.readbyte(nes.label("_oam") + 4 * FIRST_AFTER_CURSORS + 1), K.TILE_BANNER,
    "the sprite that has the first claim on its lines")
nes.wait_until(function() return #second:buildings(K.BUILDING_SHRINE) == 2 end, 60,
    "the victor to take the shrine")
check.equal(outcomes.seen(), "lost ", "what _outcome has said")
pages.wait_for("results")
second:press("Start")
pages.wait_for("muster")
first:press("B")
title.wait()
watchdog.lag.check_none()
