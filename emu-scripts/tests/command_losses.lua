-- run: --pack tests/maps/losses.map
-- A menu or an aim ends with its owner, and a Keep bursts as it goes and leaves no gauge.
local commanders = require("players.commander")
local marks = require("models.command_marks")
local nes = require("nes")
local pages = require("players.command_pages")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check, player = nes.constants, nes.check, commanders[1]
local FRAMES_TO_NOTICE, PUFF_SPRITES = 6, 4

local function has_gone(piece)
    return nes.read("command.pieces.kind", piece) == 0
end

local function outlive(piece, mode, what)
    check.equal(player:read("mode"), mode, "the mode, while " .. what .. " stands")
    nes.wait_until(function() return has_gone(piece) end, 3000, what .. " to fall")
    nes.wait(FRAMES_TO_NOTICE)
    check.equal(player:read("mode"), K.MODE_POINT, "the mode, once " .. what .. " has gone")
end

local function send_to_die(kind)
    local unit = player:units(kind)[1]
    player:select(unit)
    player:point_at_cell(13, 9)
    player:press("B")
    return unit
end

pages.wait_for("match")
local barracks = player:buildings(K.BUILDING_BARRACKS)[1]
player:select(barracks)
player:open_menu(K.ITEM_TRAIN + K.UNIT_RIFLEMAN)
outlive(barracks, K.MODE_MENU, "the barracks")

local centipede = send_to_die(K.UNIT_CENTIPEDE)
player:jump("Right")
player:choose(K.ITEM_CAST + K.SPELL_SPORES)
nes.wait_until(function() return has_gone(centipede) end, 3000, "the centipede to fall")
nes.wait(FRAMES_TO_NOTICE)
check.equal(player:read("mode"), K.MODE_AIM, "the mode, while a mystic lives")
player:press("B")

local mystic = send_to_die(K.UNIT_MYSTIC)
player:choose(K.ITEM_CAST + K.SPELL_SPORES)
outlive(mystic, K.MODE_AIM, "the mystic who aims")

-- Rewind is wanted most when he has died, whoever else is picked.
mystic = player:units(K.UNIT_MYSTIC)[1]
player:select(mystic)
player:put(K.ITEM_CAST + K.SPELL_KNOT, 5, 11)
send_to_die(K.UNIT_MYSTIC)
player:jump("Right")
player:open_menu(K.ITEM_UNDO_KNOT)
nes.wait_until(function() return has_gone(mystic) end, 900, "the mystic who tied it to fall")
nes.wait(FRAMES_TO_NOTICE)
check.equal(player:read("unit_kinds"), 2 ^ K.UNIT_SPEARMAN, "the kinds still picked")
player:press("A")
nes.wait_until(function() return #player:units(K.UNIT_MYSTIC) == 1 end, 60, "him to live again")

-- Not even a press in the frame of his death reaches the menu that would take the place of his.
mystic = send_to_die(K.UNIT_MYSTIC)
player:open_menu(K.ITEM_CAST + K.SPELL_SPORES)
nes.wait_until(function() return has_gone(mystic) end, 3000, "the last mystic to fall")
player:press("A")
check.equal(player:read("mode"), K.MODE_POINT, "the mode, after a press that came too late")

player:jump("Down")
nes.wait_until(function() return nes.read("_outcome") == K.OUTCOME_LOST end, 20000, "the defeat")
for _ = 1, 12 do
    nes.wait()
    check.between(#marks.effects(), PUFF_SPRITES, math.huge, "the sprites of the Keep's collapse")
    check.equal(#marks.gauges(), 0, "the gauges' sprites")
end
watchdog.lag.check_none()
