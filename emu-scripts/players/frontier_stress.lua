-- The worst case for Frontier's speed, from power-on. An army is raised and a tunnel dug to a camp
-- two blocks from home. While they fight, the cursor sweeps to and fro at full speed, which moves
-- the window each time, and in passing opens the land's largest ripple.
local commander = require("players.commander")[1]
local console = require("lib.console")
local events = require("lib.command_events")
local frontier = require("players.frontier")
local nes = require("nes")
local options = require("lib.options")
local sprites = require("models.command_sprites")
local title = require("players.title")
local views = require("models.command_view")
local waits = require("watchdog.command_waits")
local watchdog = require("watchdog")

local K, HOME = nes.constants, frontier.HOME
local FRAMES = 1200
local stress = { FRAMES = FRAMES }

local SEED = 1340 -- the best of 2,000 for a ripple beside that camp
local CAMP_X, CAMP_Y = HOME + 2 * K.CHUNK_SIZE - 2 * K.MAP_SIZE, HOME + K.CHUNK_SIZE
local RIPPLE_X, RIPPLE_Y = CAMP_X + 11, CAMP_Y - 3
local WEST, EAST = CAMP_X - 1, CAMP_X + 18 -- where the sweep turns
local BARRACKS = { { -2, -3 }, { -2, 3 }, { 1, 3 } } -- from home
local MINES_FIRST, RIPPLE_SWEEP = 12, 3
local MOST_ARMIES, FRAMES_AN_ARMY = 3, 2400
local FULL_SPEED = 4 -- pixels a frame

local function fill_queues()
    for number, site in ipairs(BARRACKS) do
        frontier.press_at("A", HOME + site[1], HOME + site[2])
        commander:open_menu(K.ITEM_TRAIN + (number == 1 and K.UNIT_SPEARMAN or K.UNIT_RIFLEMAN))
        for _ = 1, K.QUEUE_LENGTH do
            commander:press("A")
        end
        commander:press("B")
    end
end

-- Those in a queue join the reserve when the window leaves their barracks.
local function recruit()
    fill_queues()
    frontier.point_at(HOME - K.MAP_SIZE, HOME)
    fill_queues()
    frontier.press_at("A", HOME - 1, HOME)
end

local function raise_army()
    for _ = 1, MINES_FIRST do
        frontier.press_at("B", frontier.nearest_edge(true))
    end
    frontier.point_at(HOME, HOME)
    local barracks = {}
    for number, site in ipairs(BARRACKS) do
        nes.wait_until(function() return frontier.gold() >= 120 end, 1200, "gold")
        barracks[number] = frontier.build(K.BUILDING_BARRACKS, HOME + site[1], HOME + site[2])
    end
    nes.wait_until(function()
        return nes.read("command.buildings.stage", barracks[#barracks] - K.MAX_UNITS)
            == K.STAGE_FINISHED
    end, 2400, "the last barracks")
    recruit()
end

local function dig_to_camp()
    frontier.tunnel(HOME, HOME, RIPPLE_X, RIPPLE_Y - 1)
    frontier.tunnel(RIPPLE_X, HOME, CAMP_X, CAMP_Y - 2)
    nes.wait_until(frontier.is_at_war, 300, "the camp to wake")
    nes.check.that(frontier.is_covered(RIPPLE_X, RIPPLE_Y), "the ripple is still to come")
    frontier.point_at(CAMP_X + 8, RIPPLE_Y)
    events.await(K.COMMAND_EVENT_STRIKE, 1200)
end

-- Returns what to hold in each frame. It leaves the ripple's row only once that is opened.
local function sweeper()
    local sweeps, is_eastward = 0, true
    return function()
        local x, y = frontier.cursor()
        if is_eastward and x >= EAST or not is_eastward and x <= WEST then
            sweeps, is_eastward = sweeps + 1, not is_eastward
        end
        local held = is_eastward and "Right" or "Left"
        if sweeps > RIPPLE_SWEEP then
            local row = is_eastward and CAMP_Y + 1 or CAMP_Y - 6
            return held .. (y < row - 1 and "+Down" or y > row + 1 and "+Up" or "")
        end
        return held .. (sweeps == RIPPLE_SWEEP and x == RIPPLE_X and "+A" or "")
    end
end

local function view_place()
    local view, left = views.all()[1], frontier.view_origin()
    return left * 16 + view.x
end

local function measure()
    local sweep, cleared = sweeper(), frontier.count("cleared")
    local ticks, owed, moves, at_speed, rippling, alive, blows = 0, 0, 0, 0, 0, K.MAX_UNITS, {}
    local unframed, all_alive, is_sweeping = 0, 0, true
    nes.on_execute("_frame_submit", function()
        if is_sweeping and nes.read("player.hover") == K.NO_PIECE
            and not sprites.shows(views.all()[1], K.TILE_SITE_CORNER) then
            unframed = unframed + 1
        end
    end)
    for frame = 0, FRAMES - 1 do
        local ticks_before, moves_before = nes.read("_ticks_done"), frontier.read("window.moves")
        local place, strikes = view_place(), events.seen[K.COMMAND_EVENT_STRIKE]
        local opened = frontier.count("cleared")
        nes.hold(sweep())
        nes.wait()
        ticks = ticks + (nes.read("_ticks_done") - ticks_before) % 256
        moves = moves + (frontier.read("window.moves") - moves_before) % 256
        owed = math.max(owed, nes.read("_slices_owed"))
        alive = math.min(alive, nes.read("_live_units"))
        all_alive = all_alive + nes.read("_live_units")
        if math.abs(view_place() - place) >= FULL_SPEED then
            at_speed, rippling = at_speed + 1, rippling + frontier.count("cleared") - opened
        end
        local part = math.floor(frame / 120) + 1
        blows[part] = (blows[part] or 0) + events.seen[K.COMMAND_EVENT_STRIKE] - strikes
        nes.check.that(frontier.is_at_war(), "the war lasts")
        nes.check.that(#commander:units(K.UNIT_RIFLEMAN) + #commander:units(K.UNIT_SPEARMAN)
            <= K.MOST_LEVIED or not commander.guide():find("BARRACKS"), "no barracks is asked for")
    end
    is_sweeping = false
    return {
        { "the cursor's cell is unframed in", unframed, "frames" },
        { "least alive", alive, "units" },
        { "mean alive", math.floor(all_alive / FRAMES), "units" },
        { "fewest in 120 frames", math.min(unpack(blows)), "blows" },
        { "rippled", frontier.count("cleared") - cleared, "cells" },
        { "rippled at full speed", rippling, "cells" },
        { "at full speed", at_speed, "frames" }, { "the window made", moves, "moves" },
        { "ticks", ticks, "ticks" }, { "most owed", owed, "slices" },
    }
end

-- `begun` is called as the measured frames begin. Returns their figures, as {name, value, unit}.
function stress.play(begun)
    title.choose("FRONTIER", { seed = SEED })
    raise_army()
    dig_to_camp()
    if begun then
        begun()
    end
    waits.watch()
    local figures = measure()
    waits.add_figures(figures)
    nes.release()
    return figures
end

function stress.check(figures)
    local ticks = FRAMES * K.TICKS_PER_SECOND / math.floor(console.frames_a_second)
    local bounds = {
        ["least alive"] = { 8, 64 }, ["mean alive"] = { 16, 64 },
        ["fewest in 120 frames"] = { 1, math.huge },
        rippled = { 150, 200 }, ["rippled at full speed"] = { 5, 200 },
        ["at full speed"] = { FRAMES / 3, FRAMES }, ["the window made"] = { 12, 40 },
        ticks = { ticks - 8, ticks + 2 },
        ["most owed"] = { 0, 16 * K.SLICES_PER_TICK - 1 }, -- or the game slows
        ["a view waits to scroll for"] = { 0, 50 },
        ["new words wait for"] = { 1, options.font == "wide" and 150 or 20 },
        ["the cursor's cell is unframed in"] = { 0, 5 },
    }
    for _, figure in ipairs(figures) do
        local name, value = unpack(figure)
        nes.check.between(value, bounds[name][1], bounds[name][2], name)
    end
    watchdog.lag.check_none()
end

function stress.look_at_camp()
    frontier.point_at(CAMP_X + 2, CAMP_Y + 2)
end

-- The army goes on by itself, but it may be too worn to win, and then another is raised.
-- Returns the place of the camp's Keep.
function stress.finish_war()
    for army = 1, MOST_ARMIES do
        if army > 1 then
            recruit()
            stress.look_at_camp()
        end
        for _ = 1, FRAMES_AN_ARMY do
            if frontier.read("expedition.camps") == 1 then
                return CAMP_X, CAMP_Y
            end
            nes.wait()
        end
    end
    error("the camp never fell")
end

return stress
