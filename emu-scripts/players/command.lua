-- Plays Command by pad as a person would: it reads the state, steers the cursor and presses.
local nes = require("nes")

local K = nes.constants
local command = {}

local ARMY = 8
local MINERS = 6
local PATIENCE = 60 * 120 -- frames for anything that the player only waits for
local DOUBLE_PRESS_GAP = 24

local function cursor()
    return nes.read("player.x"), nes.read("player.y")
end

local function place_of(piece)
    return nes.read("command.pieces.x", piece), nes.read("command.pieces.y", piece)
end

local function gold()
    return nes.read("command.sides.gold_low", 0) + 256 * nes.read("command.sides.gold_high", 0)
end

local function pieces(first, count, kind)
    local found = {}
    for piece = first, first + count - 1 do
        if nes.read("command.pieces.kind", piece) == kind then
            found[#found + 1] = piece
        end
    end
    return found
end

function command.units(kind)
    return pieces(0, K.UNITS_PER_SIDE, kind)
end

function command.buildings(kind)
    return pieces(K.MAX_UNITS, K.SECOND_SIDE_BIT, kind)
end

local function soldiers()
    return #command.units(K.UNIT_SPEARMAN) + #command.units(K.UNIT_RIFLEMAN)
end

local function doing(job)
    local count = 0
    for _, worker in ipairs(command.units(K.UNIT_WORKER)) do
        count = count + (nes.read("command.units.job", worker) == job and 1 or 0)
    end
    return count
end

local function towards(from, to, back, forth)
    return (to < from - 1 and back) or (to > from + 1 and forth) or nil
end

-- `goal` gives a place in paces, and may move. `button` is held on the way.
function command.steer(goal, button)
    nes.wait_until(function()
        local x, y = cursor()
        local goal_x, goal_y = goal()
        local held = {}
        held[#held + 1] = towards(x, goal_x, "Left", "Right")
        held[#held + 1] = towards(y, goal_y, "Up", "Down")
        local arrived = #held == 0
        held[#held + 1] = button
        nes.hold(#held > 0 and table.concat(held, "+") or 0)
        return arrived
    end, 600, "the cursor to arrive")
end

function command.point_at(x, y, button)
    command.steer(function() return x, y end, button)
end

function command.point_at_piece(piece)
    command.steer(function() return place_of(piece) end)
end

function command.press(button)
    nes.press(button, 2)
    nes.wait(4)
end

-- Holds Select and presses a direction.
function command.jump(direction)
    nes.hold("Select")
    nes.wait(3)
    nes.hold("Select+" .. direction)
    nes.wait(3)
    nes.release()
    nes.wait(3)
end

-- Opens the selection's menu at an item, counted from 0.
function command.open_menu(item)
    command.press("Select")
    for _ = 1, item do
        command.press("Right")
    end
end

-- Passers-by get under the cursor, so it may take a few tries.
function command.select(piece)
    for _ = 1, 20 do
        command.point_at_piece(piece)
        command.press("A")
        if nes.read("player.building") == piece
            or (piece < K.UNITS_PER_SIDE and nes.read("_unit_selectors", piece) ~= 0) then
            return
        end
        nes.wait(DOUBLE_PRESS_GAP)
    end
    error("could not select piece " .. piece)
end

function command.box_workers()
    local workers = command.units(K.UNIT_WORKER)
    local left, top, right, bottom = 255, 255, 0, 0
    for _, worker in ipairs(workers) do
        local x, y = place_of(worker)
        left, top = math.min(left, x), math.min(top, y)
        right, bottom = math.max(right, x), math.max(bottom, y)
    end
    command.point_at(left - 7, top - 7)
    command.point_at(right + 4, bottom + 4, "A")
    nes.release()
    nes.wait(4)
    nes.check.equal(nes.read("player.unit_count"), #workers, "workers in the box")
end

local function nearest_mine(keep)
    local keep_x, keep_y = place_of(keep)
    local best, least
    for _, mine in ipairs(command.buildings(K.BUILDING_MINE)) do
        local x, y = place_of(mine)
        local distance = math.abs(x - keep_x) + math.abs(y - keep_y)
        if not best or distance < least then
            best, least = mine, distance
        end
    end
    return best
end

-- Trains one unit of the menu's present item, as soon as gold and the queue allow.
local function train_one()
    local before = nes.read("command.sides.population", 0)
    nes.wait_until(function()
        local queue = nes.read("command.buildings.queue", nes.read("player.building") - K.MAX_UNITS)
        return gold() >= 80 and queue < 16
    end, PATIENCE, "gold for a unit")
    command.press("A")
    nes.check.equal(nes.read("command.sides.population", 0), before + 1,
        "population after training")
end

function command.mine_gold()
    local keep = nes.read("command.sides.keep", 0)
    local mine, before = nearest_mine(keep), gold()
    command.box_workers()
    command.point_at_piece(mine)
    command.press("B")
    nes.wait_until(function() return doing(K.JOB_MINE) > 0 end, PATIENCE, "a worker to go inside")
    nes.wait_until(function() return gold() > before end, PATIENCE, "the first load of gold")

    command.jump("Down")
    command.point_at_piece(mine)
    command.press("B") -- new workers go straight to it
    command.open_menu(0)
    for _ = #command.units(K.UNIT_WORKER) + 1, MINERS do
        train_one()
    end
    command.press("B")
end

-- Has one worker raise a building about a place, and then go back to the mine.
function command.build(kind, price, x, y)
    nes.wait_until(function() return gold() >= price end, PATIENCE, "gold for a building")
    local worker = command.units(K.UNIT_WORKER)[1]
    nes.wait_until(function()
        return nes.read("command.units.job", worker) == K.JOB_MINE
    end, PATIENCE, "the builder to enter the mine")
    nes.wait_until(function()
        return nes.read("command.units.job", worker) ~= K.JOB_MINE
    end, PATIENCE, "the builder to come out")
    nes.wait(30)
    command.select(worker)
    command.open_menu(kind - K.BUILDING_HOUSE)
    command.press("A")
    command.point_at(x, y)
    command.press("A")
    local building = command.buildings(kind)[1]
    nes.check.that(building, "a site is placed")
    nes.wait_until(function()
        return nes.read("command.buildings.stage", building - K.MAX_UNITS) == K.STAGE_FINISHED
    end, PATIENCE, "the building to be finished")
    command.point_at_piece(nearest_mine(nes.read("command.sides.keep", 0)))
    command.press("B")
    return building
end

function command.train_army(barracks)
    command.select(barracks)
    command.open_menu(0)
    for _ = 1, ARMY do
        train_one()
    end
    command.press("B")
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
    local leader = command.units(K.UNIT_SPEARMAN)[1]
    nes.check.that(straight_way_is_shut(leader, keep), "an obstacle lies between army and Keep")
    command.jump("Right")
    nes.check.equal(nes.read("player.unit_count"), ARMY, "soldiers called up")
    command.point_at(keep_x, keep_y - 14)
    command.press("B")
    local health = nes.read("command.pieces.health", keep)
    nes.wait_until(function()
        return nes.read("command.pieces.health", keep) < health
    end, PATIENCE, "the army to reach the Keep")
    command.point_at_piece(keep)
    command.press("B")
    nes.wait_until(function() return nes.read("_outcome") ~= 0 end, PATIENCE, "the Keep to fall")
    nes.check.equal(nes.read("command.pieces.kind", keep), K.BUILDING_NONE, "the enemy Keep")
end

-- From the first frames of a one-player match to its win.
function command.win()
    local keep_x, keep_y = place_of(nes.read("command.sides.keep", 0))
    command.mine_gold()
    local barracks = command.build(K.BUILDING_BARRACKS, 120, keep_x + 1, keep_y + 33)
    command.build(K.BUILDING_HOUSE, 30, keep_x - 19, keep_y + 5)
    command.train_army(barracks)
    command.destroy_keep()
    nes.check.equal(nes.read("_outcome"), 1, "the outcome")
end

return command
