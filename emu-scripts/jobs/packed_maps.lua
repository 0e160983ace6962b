-- usage: jobs/packed_maps.lua results | order NAME...
-- Plays the cartridges of tests/emu/pack_maps_test.sh.
local campaign = require("players.campaign")
local commanders = require("players.commander")
local nes = require("nes")
local page = require("models.command_page")
local pages = require("players.command_pages")
local siege = require("players.siege")
local watchdog = require("watchdog")
require("watchdog.text").may_condense = true -- One map has the longest name and hint allowed.

local K, check = nes.constants, nes.check
local jobs = {}

local function expect_match(map, skill)
    pages.wait_for("match")
    check.equal(nes.read("_page_map"), map, "the map in play")
    check.equal(nes.read("command.scenario.skill", 1), skill, "Red's skill")
    check.equal(nes.read("_outcome"), K.OUTCOME_PLAYING, "the outcome at the start")
    local ticks = nes.read("_ticks_done")
    nes.wait(12)
    check.that(nes.read("_ticks_done") ~= ticks, "the match runs")
end

local function pass_ending()
    campaign.wait_for("victory")
    nes.wait(60)
    nes.press("A")
end

local function storm(player)
    player:jump("Right")
    player:jump("Up")
    player:press("B")
end

local function expect_results(heading, ...)
    nes.wait_until(function() return nes.read("_outcome") ~= K.OUTCOME_PLAYING end, 1800, "the end")
    pages.go_to_results()
    check.equal(page.heading(), heading, "the results' heading")
    local function losses(member)
        return ("%d %d"):format(nes.read(member, 0), nes.read(member, 1))
    end
    page.expect("Time " .. pages.time_played(),
        "Units lost " .. losses("command.tallies.units_lost"),
        "Buildings lost " .. losses("command.tallies.buildings_lost"), ...)
end

function jobs.results()
    expect_match(0, K.SKILL_IDLE)
    storm(commanders[1])
    expect_results("VICTORY", "Duel", "Buildings lost 0 1", "The enemy keep has fallen")
    pages.leave_results("again")

    expect_match(0, K.SKILL_IDLE)
    pages.give_up()
    pages.muster({ seats = K.SEATS_VERSUS })
    storm(commanders[2])
    expect_results("VICTORY", "Buildings lost 1 0", "Red has destroyed Blue's keep")
    nes.press("A", 2, 2)

    expect_match(1, K.SKILL_IDLE)
    check.equal(nes.read("_view_count"), 1, "the count of views")
    expect_results("DEFEAT", "Too Late", "Time 0:02", "Time has run out", "Try again")
    nes.press("A")
    expect_match(1, K.SKILL_IDLE)
    pages.give_up()

    expect_match(2, K.SKILL_NORMAL)
    check.equal(nes.read("command.level.seed"), 77, "the seed")
    pages.give_up()
    pages.wait_for("muster")
    page.expect("Plain", "Normal", "B:Next level")
    nes.press("B")
    pass_ending()
    expect_match(0, K.SKILL_IDLE)
end

-- Each name is "room", "skip" for a room that is given up, "map" for one that is won by waiting,
-- or "ending".
function jobs.order(...)
    local rooms, maps = 0, 0
    for _, name in ipairs({ ... }) do
        if name == "map" then
            expect_match(maps, K.SKILL_IDLE)
            expect_results("VICTORY")
            pages.leave_results("on")
            maps = maps + 1
        elseif name == "room" or name == "skip" then
            rooms = rooms + 1
            siege.wait_for_room()
            check.equal(siege.room(), rooms, "the room in play")
            if name == "room" then
                siege.win_room()
            else
                siege.pause()
                siege.choose("quit")
            end
        else
            pass_ending()
            rooms, maps = 0, 0
        end
    end
end

jobs[nes.arguments[1]](unpack(nes.arguments, 2))
watchdog.lag.check_none()
