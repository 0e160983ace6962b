-- The worst case for Command's speed, from power-on: all 64 units of Two Armies. The tanks fight,
-- the workers mine, and the foot march to and fro while the cameras sweep over them. On one view
-- the hard opponent leads the other side: it mines, builds and replaces its dead meanwhile. Night
-- falls, and the lamps are lit.
local commanders = require("players.commander")
local nes = require("nes")
local promises = require("watchdog.command_promises")
local sentences = require("watchdog.sentences")
local title = require("players.title")
local waits = require("watchdog.command_waits")

local K = nes.constants
local FRAMES = 3000
local stress = { FRAMES = FRAMES }

local SETTLING_FRAMES = 180 -- for the tanks to meet
local GRASS_COLOUR = 2 -- in the palette
local MIDDLE = 128 -- paces

-- The first side's places. The second's are opposite, about the middle.
local function seen_by(commander, x, y)
    if commander:read("side") == 1 then
        return 2 * MIDDLE - x, 2 * MIDDLE - y
    end
    return x, y
end

local function foot_of(commander)
    local foot = {}
    for _, kind in ipairs({ K.UNIT_SPEARMAN, K.UNIT_RIFLEMAN, K.UNIT_CANNON }) do
        for _, unit in ipairs(commander:units(kind)) do
            foot[#foot + 1] = unit
        end
    end
    return foot
end

-- Round the fight for ever. At each corner on its own side it sends the foot there.
local function patrol(commander, corners)
    local corner, pressing, orders_given = commander.pad, 0, 0 -- two are out of step
    return function()
        local x, y, orders = unpack(corners[corner])
        if orders then -- ever somewhere new, so that routes are found all the while
            x, y = x + orders_given % 3 * 6 - 6, y + orders_given % 5 * 2 - 4
        end
        if pressing > 0 then
            pressing = pressing - 1
            nes.hold(pressing > 0 and "B" or "", commander.pad)
        elseif commander:head_for(seen_by(commander, x, y)) then
            corner, pressing = corner % #corners + 1, orders and 2 or 0
            orders_given = orders_given + (orders and 1 or 0)
        end
    end
end

local CORNERS = {
    versus = { { 66, 118, true }, { 150, 140 }, { 66, 134, true }, { 150, 114 } },
    command = { { 92, 108, true }, { 80, 92 }, { 174, 166 }, { 96, 148, true }, { 80, 166 },
        { 174, 92 } },
}

-- Units that have an enemy to strike or close with, and those of them that have it in reach.
local function fighting()
    local engaged, striking = 0, 0
    for unit = 0, K.MAX_UNITS - 1 do
        if nes.read("command.pieces.kind", unit) ~= 0
            and nes.read("command.units.job", unit) <= K.JOB_BREACH
            and nes.read("command.units.target", unit) ~= K.NO_PIECE then
            local is_busy = bit.band(nes.read("command.units.flags", unit), K.UNIT_BUSY) ~= 0
            engaged, striking = engaged + 1, striking + (is_busy and 1 or 0)
        end
    end
    return engaged, striking
end

local function fed_lamps()
    local count = 0
    for _, lamp in ipairs(commanders[1]:buildings(K.BUILDING_LAMP)) do
        local grid = nes.read("command.fields.room.lent.power.grid", lamp - K.MAX_UNITS)
        count = count + (bit.band(grid, K.POWER_FED) ~= 0 and 1 or 0)
    end
    return count
end

-- The least of each count over the frames, and the worst of each delay, as {name, value, unit}.
local function measure(play_frame)
    local alive, in_view, fighters, blows = K.MAX_UNITS, K.MAX_UNITS, K.MAX_UNITS, 0
    local at_first, ticks, gold = nes.read("_live_units"), 0, commanders[1]:store("gold")
    local owed, by_day, by_lamplight = 0, 0, 0
    local grass, skies = nes.read("_palette", GRASS_COLOUR), 1
    for _ = 1, FRAMES do
        local before = nes.read("_ticks_done")
        play_frame()
        ticks = ticks + (nes.read("_ticks_done") - before) % 256
        owed = math.max(owed, nes.read("_slices_owed"))
        alive = math.min(alive, nes.read("_live_units"))
        local engaged, striking = fighting()
        in_view, fighters = math.min(in_view, promises.in_view), math.min(fighters, engaged)
        blows = blows + striking
        if nes.read("command.sun.hour") < K.HOUR_DUSK then
            by_day = by_day + 1
        elseif nes.read("command.sun.hour") >= K.HOUR_NIGHT and fed_lamps() > 0 then
            by_lamplight = by_lamplight + 1
        end
        if nes.read("_palette", GRASS_COLOUR) ~= grass then
            grass, skies = nes.read("_palette", GRASS_COLOUR), skies + 1
        end
    end
    local worst = promises.worst
    return {
        { "at first", at_first, "units" }, { "least alive", alive, "units" },
        { "least in view", in_view, "units" }, { "least fighting", fighters, "units" },
        { "mean within reach", blows / FRAMES, "units" },
        { "ticks", ticks, "ticks" }, { "most owed", owed, "slices" },
        { "by day", by_day, "frames" }, { "by lamplight", by_lamplight, "frames" },
        { "the grass had", skies, "colours" },
        { "mined", commanders[1]:store("gold") - gold, "gold" },
        { "changed", promises.cells_changed, "cells" }, { "given", promises.orders, "orders" },
        { "each unit drawn once in", worst.unit_gap, "frames" },
        { "a unit blinks with room for it in", promises.blinks, "frames" },
        { "turns lost to a full line", promises.crowded_out, "turns" },
        { "a unit lingers in fog", worst.leak, "frames" },
        { "a changed cell shows in", worst.cell_delay, "frames" },
        { "half drawn", promises.half_drawn, "rows of cells" },
        { "an order is answered in", worst.answer_delay, "frames" },
        { "units move in", worst.move_delay, "frames" },
    }
end

-- Returns a function that adds to the figures what the opponent has done from now on.
local function watch_opponent()
    nes.check.equal(nes.read("command.scenario.skill", 1), K.SKILL_HARD, "the opponent's skill")
    local thoughts, accepted = nes.profile("_opponent_think"), 0
    nes.on_call("_carry_out_order", function() return nes.read("command_order.side") end,
        function(side)
            if side == 1 and memory.getregister("a") == K.ORDER_ACCEPTED then
                accepted = accepted + 1
            end
        end)
    return function(figures)
        table.insert(figures, { "the opponent took", thoughts.calls, "steps" })
        table.insert(figures, { "the opponent gave", accepted, "orders" })
        table.insert(figures, { "the opponent's mean step", thoughts.mean, "cycles" })
        table.insert(figures, { "the opponent's worst step", thoughts.worst, "cycles" })
    end
end

-- `mode` is "command" for one view or "versus" for two. `begun` is called as the 3,000 frames
-- begin. Returns their figures.
function stress.play(mode, begun)
    local playing = mode == "versus" and { commanders[1], commanders[2] } or { commanders[1] }
    title.choose(mode == "versus" and "COMMAND FOR TWO" or "COMMAND",
        { map = title.TWO_ARMIES, skill = K.SKILL_HARD })
    for _, commander in ipairs(playing) do
        commander:select_all_like(commander:units(K.UNIT_WORKER)[1])
        commander:send_to(commander:nearest_mine())
        commander:select_all_like(commander:units(K.UNIT_TANK)[3])
        commander:point_at(seen_by(commander, mode == "versus" and MIDDLE or 150, MIDDLE))
    end
    for _, commander in ipairs(playing) do
        commander:press("B")
    end
    local patrols = {}
    for index, commander in ipairs(playing) do
        commander:box(foot_of(commander))
        patrols[index] = patrol(commander, CORNERS[mode])
    end
    local function play_frame()
        for _, step in ipairs(patrols) do
            step()
        end
        nes.wait()
    end
    for _ = 1, SETTLING_FRAMES do
        play_frame()
    end
    if begun then
        begun()
    end
    promises.watch()
    waits.watch()
    play_frame()
    local add_opponent = mode == "command" and watch_opponent()
    local figures = measure(play_frame)
    table.insert(figures, { "new words are blank for", sentences.longest_blank, "frames" })
    waits.add_figures(figures)
    if add_opponent then
        add_opponent(figures)
    end
    nes.release(1)
    nes.release(2)
    return figures
end

return stress
