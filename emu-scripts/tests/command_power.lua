-- A lone player wires a turret as the bar bids him, takes a cable up, and sits out a flare. Two
-- players each have their own meter, see only the marks in their sight, and are told of dusk.
-- run: --pack tests/maps/powerhouse.map -- alone
-- run: --pack tests/maps/lamplight.map -- versus
local commanders = require("players.commander")
local nes = require("nes")
local page = require("models.command_page")
local pages = require("players.command_pages")
local power = require("players.power")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check, first, second = nes.constants, nes.check, commanders[1], commanders[2]
local METER_TURN_FRAMES = 300
local BLINK_FRAMES, ROUND_FRAMES = 70, 3 * K.TICKS_PER_ROUND
local MIDDLE_LINE = 120
local NOON_SUPPLY = 6 -- of a mirror

local heard = {}
nes.on_execute("_sound_play", function()
    local effect = memory.getregister("a")
    heard[effect] = (heard[effect] or 0) + 1
end)

local function times_heard(name)
    local score = require("lib.files").read(nes.build .. "/tnrom/score.h")
    return heard[tonumber(score:match("EFFECT_" .. name .. " (%d+)"))] or 0
end

-- The frames of one blink in which the upper half of the screen has a bolt, and the lower.
local function count_bolts()
    local upper, lower = 0, 0
    for _ = 1, BLINK_FRAMES do
        nes.wait(1)
        upper = upper + power.count_bolts(0, MIDDLE_LINE)
        lower = lower + power.count_bolts(MIDDLE_LINE, 2 * MIDDLE_LINE)
    end
    return upper, lower
end

local function check_blinking(is_blinking, what)
    local upper, lower = count_bolts()
    check.between(upper + lower, is_blinking and 30 or 0, is_blinking and 55 or 0, what)
end

local function percent_stored(battery)
    local charge = nes.read("command.buildings.progress", battery - K.MAX_UNITS)
    return math.floor(100 * charge / K.BATTERY_CAPACITY)
end

-- The figures and the charge take turns.
local function await_store(player, figures, battery)
    player:expect(figures, METER_TURN_FRAMES)
    nes.wait_until(function()
        return player:says(("BATTERIES %d%%%% FULL"):format(percent_stored(battery)))
    end, METER_TURN_FRAMES, "the meter to show the battery's charge")
end

local function wire_a_turret()
    check.that(not first:says("POWER:"), "no meter is shown without a grid")
    local turret = power.build(first, K.BUILDING_TURRET, 5, 7)
    first:expect("A BUILDING OF YOURS HAS NO POWER", 3 * ROUND_FRAMES)
    check_blinking(true, "frames with a mark on the turret")
    first:expect("THIS HAS NO POWER.*BUILD A SUN MIRROR", 600)
    check.equal(nes.read("_arrow_piece"), turret, "the arrow's piece")
    first:point_at_piece(turret)
    first:expect("NO POWER: LAY A CABLE TO A SUN MIRROR")
    first:expect("POWER: HAS 0, NEEDS " .. K.TURRET_DEMAND)

    power.build(first, K.BUILDING_MIRROR, 10, 4)
    first:expect("THIS HAS NO POWER.*BUILD A CABLE", 600)
    first:choose(K.ITEM_BUILD + K.BUILDING_CABLE)
    local refusals = times_heard("REFUSE")
    power.draw_run(first, 5, 7, 10, 4)
    check.equal(times_heard("REFUSE"), refusals, "refusals heard, from one building to the other")
    check.equal(power.count_cables(), 5 + 3 - 1, "cables in a slanting run between the two")
    first:press("B")
    first:expect("THE POWER IS ON", 3 * ROUND_FRAMES)
    check.equal(times_heard("POWER_ON"), 1, "times that the grid was heard to come alive")
    check_blinking(false, "frames with a mark on the wired turret")
    local figures = ("POWER: HAS %d, NEEDS %d"):format(NOON_SUPPLY, K.TURRET_DEMAND)
    first:expect(figures)
    local battery = power.build(first, K.BUILDING_BATTERY, 11, 4)
    nes.wait(3 * ROUND_FRAMES)
    check.between(percent_stored(battery), 1, 99, "the battery's charge")
    await_store(first, figures, battery)
end

local function cut_and_mend()
    local _, x, y = power.count_cables()
    first:choose(K.ITEM_BUILD + K.BUILDING_CABLE)
    first:point_at_cell(x, y)
    first:expect("SELECT:TAKE UP")
    first:press("Select")
    check.equal(power.count_cables(), 6, "cables after one is taken up")
    nes.wait(2 * ROUND_FRAMES)
    check_blinking(true, "frames with a mark on the turret that is cut off")
    first:press("A")
    first:press("B")
    first:expect("THE POWER IS ON", 3 * ROUND_FRAMES)
end

local function sit_out_a_flare()
    nes.wait_until(function() return nes.read("command.sun.flare") == K.FLARE_COMING end,
        60 * (K.FLARE_WAIT_SECONDS + K.WAIT_SPREAD), "a flare")
    first:expect("A SOLAR FLARE IS COMING")
    for second_left = K.FLARE_WARNING_SECONDS - 1, 1, -1 do
        first:expect("SOLAR FLARE IN " .. second_left .. " ", 80)
    end
    first:expect("THE FLARE ENDS IN " .. K.FLARE_SECONDS, 80)
    nes.wait(2 * ROUND_FRAMES)
    check_blinking(true, "frames with a mark in the flare")
    first:expect("THE FLARE HAS PASSED", 60 * K.FLARE_SECONDS)
    check.equal(times_heard("FLARE_WARNING"), 1, "warnings heard")
    check.equal(times_heard("FLARE"), 1, "flares heard")
end

local function alone()
    pages.wait_for("match")
    wire_a_turret()
    cut_and_mend()
    sit_out_a_flare()
end

local function versus()
    pages.wait_for("match")
    pages.give_up()
    pages.wait_for("muster")
    page.expect("Day and night, power")
    pages.muster({ seats = K.SEATS_VERSUS })
    local battery = first:buildings(K.BUILDING_BATTERY)[1]
    await_store(first, "NEEDS 0", battery)
    check.that(not second:says("POWER:"), "no meter is shown without a grid")
    local turret = second:buildings(K.BUILDING_TURRET)[1]
    second:point_at_piece(turret)
    first:point_at_piece(turret)
    first:expect("DUSK", 600)
    second:expect("DUSK")
    local upper, lower = count_bolts()
    check.equal(upper, 0, "frames with a mark through the fog")
    check.between(lower, 30, 55, "frames with a mark for its owner")
    second:expect("NO POWER: LAY A CABLE", 180)
    second:expect("POWER: HAS 0, NEEDS " .. K.TURRET_DEMAND, 180)
    first:expect("POWER: HAS 0, NEEDS " .. K.LAMP_DEMAND, 60 * 30)
    nes.wait(2 * ROUND_FRAMES)
    check.between(percent_stored(battery), 90, 99, "the charge once the lamp is lit")
    await_store(first, "POWER: HAS 0, NEEDS " .. K.LAMP_DEMAND, battery)
    check.equal(times_heard("NIGHTFALL"), 1, "times that the bell rang")
    watchdog.lag.check_none()

    power.open_almanac(first)
    page.expect("Sun mirror", "Solar flare", "B:Back")
    first:press("B")
    nes.wait(40)
    page.expect("Resume")
end

if nes.arguments[1] == "alone" then
    alone()
    watchdog.lag.check_none()
else
    versus()
end
