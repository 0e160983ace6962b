-- Wins Heron Ford by pad, as a newcomer would.
local commanders = require("players.commander")
local nes = require("nes")

local K = nes.constants
local command = {}
local player, place_of = commanders[1], commanders.place_of

local ARMY = 8
local MINERS = 6
local PATIENCE = 60 * 120 -- frames for anything that the player only waits for

local function gold()
    return player:store("gold")
end

local function soldiers()
    return #player:units(K.UNIT_SPEARMAN) + #player:units(K.UNIT_RIFLEMAN)
end

local function doing(job)
    local count = 0
    for _, worker in ipairs(player:units(K.UNIT_WORKER)) do
        count = count + (nes.read("command.units.job", worker) == job and 1 or 0)
    end
    return count
end

-- Trains one unit of the menu's present item, as soon as gold and the queue allow.
local function train_one()
    local before = nes.read("command.sides.population", 0)
    nes.wait_until(function()
        local queue = nes.read("command.buildings.queue", nes.read("player.building") - K.MAX_UNITS)
        return gold() >= 80 and queue < 16
    end, PATIENCE, "gold for a unit")
    player:press("A")
    nes.check.equal(nes.read("command.sides.population", 0), before + 1,
        "population after training")
end

function command.mine_gold()
    local mine, before = player:nearest_mine(), gold()
    player:box(player:units(K.UNIT_WORKER))
    player:point_at_piece(mine)
    player:press("B")
    nes.wait_until(function() return doing(K.JOB_MINE) > 0 end, PATIENCE, "a worker to go inside")
    nes.wait_until(function() return gold() > before end, PATIENCE, "the first load of gold")

    player:jump("Down")
    player:point_at_piece(mine)
    player:press("B") -- new workers go straight to it
    player:open_menu(K.ITEM_TRAIN + K.UNIT_WORKER)
    for _ = #player:units(K.UNIT_WORKER) + 1, MINERS do
        train_one()
    end
    player:press("B")
end

-- Has one worker raise a building about a place, and then go back to the mine.
function command.build(kind, price, x, y)
    nes.wait_until(function() return gold() >= price end, PATIENCE, "gold for a building")
    local worker = player:units(K.UNIT_WORKER)[1]
    nes.wait_until(function()
        return nes.read("command.units.job", worker) == K.JOB_MINE
    end, PATIENCE, "the builder to enter the mine")
    nes.wait_until(function()
        return nes.read("command.units.job", worker) ~= K.JOB_MINE
    end, PATIENCE, "the builder to come out")
    nes.wait(30)
    player:select(worker)
    player:choose(K.ITEM_BUILD + kind)
    player:point_at(x, y)
    player:press("A")
    local building = player:buildings(kind)[1]
    nes.check.that(building, "a site is placed")
    nes.wait_until(function()
        return nes.read("command.buildings.stage", building - K.MAX_UNITS) == K.STAGE_FINISHED
    end, PATIENCE, "the building to be finished")
    player:point_at_piece(player:nearest_mine())
    player:press("B")
    return building
end

function command.train_army(barracks)
    player:select(barracks)
    player:open_menu(K.ITEM_TRAIN + K.UNIT_SPEARMAN)
    for _ = 1, ARMY do
        train_one()
    end
    player:press("B")
    nes.wait_until(function() return soldiers() == ARMY end, PATIENCE, "the army")
end

local function is_open(x, y)
    local cell = nes.read("command.level.cells", math.floor(y / 8) * K.MAP_SIZE + math.floor(x / 8))
    return cell >= K.CELL_IS_BUILDING or cell % (K.CELL_TERRAIN_MASK + 1) == K.TERRAIN_GRASS
end

local function straight_way_is_shut(from, to)
    local x, y = place_of(from)
    local to_x, to_y = place_of(to)
    for part = 0, 1, 1 / 64 do
        if not is_open(x + (to_x - x) * part, y + (to_y - y) * part) then
            return true
        end
    end
    return false
end

-- One order takes the army the whole way. It fights the guards as it meets them.
function command.destroy_keep()
    local keep = nes.read("command.sides.keep", 1)
    local keep_x, keep_y = place_of(keep)
    local leader = player:units(K.UNIT_SPEARMAN)[1]
    nes.check.that(straight_way_is_shut(leader, keep), "an obstacle lies between army and Keep")
    player:jump("Right")
    nes.check.equal(nes.read("player.unit_count"), ARMY, "soldiers called up")
    player:point_at(keep_x, keep_y - 14)
    player:press("B")
    local health = nes.read("command.pieces.health", keep)
    nes.wait_until(function()
        return nes.read("command.pieces.health", keep) < health
    end, PATIENCE, "the army to reach the Keep")
    player:point_at_piece(keep)
    player:press("B")
    nes.wait_until(function() return nes.read("_outcome") ~= 0 end, PATIENCE, "the Keep to fall")
    nes.check.equal(nes.read("command.pieces.kind", keep), K.BUILDING_NONE, "the enemy Keep")
end

-- From the first frames of a one-player match to its win.
function command.win()
    local keep_x, keep_y = place_of(nes.read("command.sides.keep", 0))
    command.mine_gold()
    local barracks = command.build(K.BUILDING_BARRACKS, 120, keep_x + 1, keep_y + 25)
    command.build(K.BUILDING_HOUSE, 30, keep_x - 19, keep_y + 5)
    command.train_army(barracks)
    command.destroy_keep()
    nes.check.equal(nes.read("_outcome"), 1, "the outcome")
end

return command
