-- Wins missions of Command's campaign by pad. Each move waits for what it needs, not for a frame.
local commanders = require("players.commander")
local lesson = require("players.lesson")
local nes = require("nes")

local K = nes.constants
local player = commanders[1]
local missions = {}

local PATIENCE = 60 * 90 -- frames for anything that the player only waits for
local LONGEST_SIEGE = 60 * 60 * 8

local function is_over()
    return nes.read("command.outcome") ~= K.COMMAND_PLAYING
end

local function count_near(units, x, y, cells)
    local count = 0
    for _, unit in ipairs(units) do
        local its_x, its_y = commanders.cell_of(unit)
        count = count + (math.max(math.abs(its_x - x), math.abs(its_y - y)) <= cells and 1 or 0)
    end
    return count
end

local function soldiers()
    local found = {}
    for _, unit in ipairs(player:units()) do
        found[#found + 1] = nes.read("command.pieces.kind", unit) ~= K.UNIT_WORKER and unit or nil
    end
    return found
end

-- Once the match is over, the cursor no longer moves.
local function send_army(x, y)
    player:jump("Right")
    nes.wait_until(function()
        return player:head_for(x * K.PACES_PER_CELL + 4, y * K.PACES_PER_CELL + 4) or is_over()
    end, 600, "the cursor to arrive")
    player:press("B")
end

-- Its lesson ends as the fight begins, and a skirmish's advice takes over.
local function bamboo_camp()
    lesson.follow(2)
    nes.wait_until(function() return player:guide():find("^YOUR ARMY FIGHTS") end, PATIENCE,
        "advice after the lesson")
end

local LONG_ROAD = { { 17, 25 }, { 21, 13 }, { 3, 8 }, { 19, 2 }, { 27, 3 } }

-- The abbot keeps with his escort, which closes up at each turn of the road.
local function the_abbots_road()
    for _, turn in ipairs(LONG_ROAD) do
        local x, y = unpack(turn)
        send_army(x, y)
        nes.wait_until(function()
            return is_over() or count_near(soldiers(), x, y, 2) == #soldiers()
        end, PATIENCE, ("the escort to reach %d,%d"):format(x, y))
    end
end

local ARMY, REMNANT = 20, 6
local POST = { 26, 15 } -- at the foot of the east bridge
local PRICE_OF_ANY = 150
local TWO_QUEUED = 4 -- the least queue that holds so many

local function wants_recruit(building)
    return nes.read("command.buildings.queue", building - K.MAX_UNITS) < TWO_QUEUED
        and player:store("gold") >= PRICE_OF_ANY
        and nes.read("command.sides.population", 0) < nes.read("command.sides.housing", 0)
end

local function recruit(building_kind, unit_kind)
    local building = player:buildings(building_kind)[1]
    if building and wants_recruit(building) then
        player:select(building)
        player:choose(K.ITEM_TRAIN + unit_kind)
        player:press("A")
        player:press("B")
    end
end

local function rally(building_kind)
    player:select(player:buildings(building_kind)[1])
    player:point_at_cell(unpack(POST))
    player:press("B")
end

-- Cannon and rifles gather at a bridge, and cross it together. A beaten army is made up again.
local function the_iron_keep()
    local keep_x, keep_y = commanders.cell_of(nes.read("command.sides.keep", 1))
    local deadline = nes.frame() + LONGEST_SIEGE
    local function wait_for(condition, meanwhile)
        while not (is_over() or condition()) do
            nes.check.that(nes.frame() < deadline, "the Iron Keep falls in time")
            meanwhile()
            nes.wait(30)
        end
    end
    local function recruit_both()
        recruit(K.BUILDING_ARSENAL, K.UNIT_CANNON)
        recruit(K.BUILDING_BARRACKS, K.UNIT_RIFLEMAN)
    end
    player:select_all_like(player:units(K.UNIT_WORKER)[1])
    player:send_to(player:nearest_mine())
    recruit_both()
    rally(K.BUILDING_BARRACKS)
    rally(K.BUILDING_ARSENAL)
    while not is_over() do
        send_army(unpack(POST))
        wait_for(function() return count_near(soldiers(), POST[1], POST[2], 5) >= ARMY end,
            recruit_both)
        wait_for(function() return #soldiers() < REMNANT end, function()
            local is_in_reach = count_near(soldiers(), keep_x, keep_y, 5) >= REMNANT
            send_army(keep_x, is_in_reach and keep_y or keep_y + 2)
            nes.wait(120)
        end)
    end
end

local function cold_guns()
    lesson.follow(17)
    nes.wait_until(function() return nes.read("command.tallies.units_lost", 1) > 0 end, PATIENCE,
        "the turrets to fell a man")
end

local CAUSEWAY_FOOT, HALFWAY_ISLE, ENGINE = { 15, 24 }, { 15, 11 }, { 15, 2 }

-- Recruits until a flare is announced, and sends the army as it strikes.
local function go_with_the_flare(place)
    local deadline = nes.frame() + 2 * PATIENCE
    while nes.read("command.sun.flare") ~= K.FLARE_COMING do
        nes.check.that(nes.frame() < deadline, "a flare comes")
        recruit(K.BUILDING_BARRACKS, K.UNIT_SPEARMAN)
        nes.wait(30)
    end
    player:jump("Right")
    player:point_at_cell(unpack(place))
    nes.wait_until(function() return nes.read("command.sun.flare") == K.FLARE_BURNING end,
        PATIENCE, "the flare")
    player:press("B")
end

local function the_sun_engine()
    player:select_all_like(player:units(K.UNIT_WORKER)[1])
    player:send_to(player:nearest_mine())
    player:select(player:buildings(K.BUILDING_BARRACKS)[1])
    player:point_at_cell(unpack(CAUSEWAY_FOOT))
    player:press("B")
    go_with_the_flare(HALFWAY_ISLE)
    go_with_the_flare(ENGINE)
    local deadline = nes.frame() + PATIENCE
    while not is_over() and nes.frame() < deadline do
        nes.wait(120)
        player:press("B")
    end
end

local PLANS = {
    function() lesson.follow(1) end,
    bamboo_camp,
    [9] = the_abbots_road,
    [16] = the_iron_keep,
    [17] = cold_guns,
    [20] = the_sun_engine,
}

-- From the first frames of a mission, counted from 1, to its win.
function missions.win(mission)
    nes.check.equal(nes.read("_match_mission"), mission, "the mission")
    assert(PLANS[mission], "no plan for this mission")()
    nes.wait_until(function() return nes.read("_outcome") ~= K.OUTCOME_PLAYING end, PATIENCE,
        "the mission's end")
    nes.check.equal(nes.read("_outcome"), K.OUTCOME_WON, "the outcome")
end

return missions
