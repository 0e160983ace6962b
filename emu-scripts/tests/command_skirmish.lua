-- The muster shows every map as its file has it, and what is chosen there is what is played.
local commanders = require("players.commander")
local nes = require("nes")
local page = require("models.command_page")
local pages = require("players.command_pages")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check = nes.constants, nes.check
local FRAMES_TO_GET_TO_WORK = 180

local sounds = 0
nes.on_execute("_sound_play", function() sounds = sounds + 1 end)

local function press_and_hear(button)
    local before = sounds
    nes.press(button)
    check.equal(sounds, before + 1, "the count of sounds after " .. button)
end

title.accept("COMMAND")
pages.wait_for("gate")
check.equal(page.heading(), "COMMAND", "the gate's heading")
page.expect("Campaign", "Skirmish", "New captains start here")
press_and_hear("Right")
page.expect("One battle, on any map")
press_and_hear("A")
pages.wait_for("muster")
check.equal(page.heading(), "SKIRMISH", "the muster's heading")
check.that(#pages.skirmishes >= 12, "there are twelve maps")
for number, path in ipairs(pages.skirmishes) do
    local map = page.read_map(path)
    page.expect_chart(map)
    page.expect(map.name, map.hint, ("Map %d of %d"):format(number, #pages.skirmishes),
        ("%d by %d"):format(#map[1], #map))
    press_and_hear("Right")
end
-- Faster than a chart is drawn, and round the end of the list.
for _ = 1, 5 do
    nes.press("Left", 1)
end
page.expect_chart(page.read_map(pages.skirmishes[#pages.skirmishes - 4]))
press_and_hear("B")
pages.wait_for("gate")
press_and_hear("B")

local function red_is_at_work()
    for unit = K.UNITS_PER_SIDE, K.MAX_UNITS - 1 do
        if nes.read("command.pieces.kind", unit) == K.UNIT_WORKER
            and nes.read("command.units.job", unit) ~= K.JOB_GUARD then
            return true
        end
    end
    return false
end

local homes = {}
local function play(seats, skill, words)
    title.accept("COMMAND")
    pages.pass_gate("SKIRMISH")
    pages.set_muster({ map = "Four Winds", seats = seats, skill = skill })
    page.expect(unpack(words))
    nes.press("Start")
    pages.wait_for("match")
    nes.wait(FRAMES_TO_GET_TO_WORK)
    check.equal(nes.read("command.scenario.skill", 0), K.SKILL_IDLE, "Blue's skill")
    check.equal(nes.read("command.scenario.skill", 1), skill, "Red's skill")
    check.equal(red_is_at_work(), skill ~= K.SKILL_IDLE, "Red's working by itself")
    check.equal(nes.read("_view_count"), seats == K.SEATS_ALONE and 1 or 2, "the count of views")
    if seats ~= K.SEATS_ALONE then
        check.equal(commanders[2]:read("side"), seats == K.SEATS_VERSUS and 1 or 0, "pad 2's side")
    end
    homes[table.concat({ commanders.place_of(nes.read("command.sides.keep", 0)) }, ",")] = true
    pages.give_up()
end

play(K.SEATS_ALONE, K.SKILL_IDLE, { "One player", "Practice" })
play(K.SEATS_ALONE, K.SKILL_EASY, { "Easy" })
play(K.SEATS_ALONE, K.SKILL_NORMAL, { "Normal" })
play(K.SEATS_ALONE, K.SKILL_HARD, { "Hard" })
play(K.SEATS_ALLIES, K.SKILL_HARD, { "Allies", "Hard" })
play(K.SEATS_VERSUS, K.SKILL_IDLE, { "Versus", "The second player" })
check.that(next(homes, next(homes)), "six matches deal Blue more than one start")
title.wait()
watchdog.lag.check_none()
