-- usage: jobs/saved_missions.lua win | passwords | open MISSION | check WON
-- Moves Command's campaign on, or checks that the battery has kept so many missions.
local campaign = require("players.campaign")
local files = require("lib.files")
local lesson = require("players.lesson")
local nes = require("nes")
local page = require("models.command_page")
local pages = require("players.command_pages")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check = nes.constants, nes.check
local LAST = #pages.missions
local jobs = {}

local function expect_list(mission, won, standing)
    pages.wait_for("missions")
    local map = page.read_map(pages.missions[mission])
    page.expect_chart(map)
    page.expect(("%d. %s"):format(mission, map.name), map.hint, "Goal: ", standing,
        "Password " .. pages.password(mission), (" %d of %d won"):format(won, LAST))
end

local function open_list()
    title.accept("COMMAND")
    pages.pass_gate("CAMPAIGN")
    pages.wait_for("missions")
    check.equal(page.heading(), "CAMPAIGN", "the list's heading")
end

local function saved_record()
    return memory.readbyterange(0x6000 + K.RECORD_MISSIONS, K.RECORD_BODY + nes.size("missions"))
end

function jobs.win()
    open_list()
    nes.press("Right")
    expect_list(1, 0, "Not yet won")
    pages.begin_mission()
    pages.give_up()
    expect_list(1, 0, "Not yet won")

    pages.begin_mission()
    local before = saved_record()
    lesson.follow(1)
    nes.wait_until(function() return nes.read("_outcome") == K.OUTCOME_WON end, 3600, "the win")
    nes.wait(5)
    local under_the_banner = saved_record()
    check.that(under_the_banner ~= before, "the win is saved at once")
    local time = pages.time_played()
    pages.go_to_results()
    check.equal(page.heading(), "VICTORY", "the results' heading")
    page.expect("Time " .. time, "Best " .. time, "password is " .. pages.password(2))
    pages.leave_results("on")
    expect_list(2, 1, "Not yet won")
    nes.press("Left")
    expect_list(1, 1, "Won in " .. time)
    check.that(saved_record() == under_the_banner, "nothing was left to be saved later")
end

local function enter(mission)
    title.open_mission(mission)
    pages.wait_for("briefing")
    nes.press("B")
end

local function return_to_title()
    nes.press("B")
    pages.wait_for("gate")
    nes.press("B")
end

-- The road turns back after every fourth mission.
local function way_back(mission)
    return mission % 4 == 1 and "Up" or math.floor((mission - 1) / 4) % 2 == 0 and "Left" or "Right"
end

function jobs.passwords()
    title.open_mission(LAST + 1)
    nes.wait(30)
    check.that(campaign.is_on("password"), "a mission past the last is refused")
    nes.reset()

    enter(LAST)
    expect_list(LAST, LAST - 1, "Not yet won")
    for mission = LAST, 3, -1 do
        nes.press(way_back(mission))
        expect_list(mission - 1, LAST - 1, "Passed by password")
    end
    return_to_title()
    enter(3)
    expect_list(3, LAST - 1, "Passed by password")
    return_to_title()

    local siege = files.read(nes.root .. "/tests/saves/passwords-1.txt"):match("(%w+) 0 2 11 13")
    campaign.enter_password(siege)
    check.equal(campaign.shown_password(), siege, "Siege's password")
end

function jobs.open(mission)
    mission = tonumber(mission)
    enter(mission)
    expect_list(mission, mission - 1, "Not yet won")
end

function jobs.check(won)
    won = tonumber(won)
    open_list()
    expect_list(won + 1, won, "Not yet won")
    while nes.read("_match_mission") > 1 do
        nes.press(way_back(nes.read("_match_mission")))
    end
    expect_list(1, won, won > 0 and "Won in " or "Not yet won")
end

jobs[nes.arguments[1]](nes.arguments[2])
watchdog.lag.check_none()
