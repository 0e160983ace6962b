-- usage: jobs/frontier_pages.lua FOLDER LAND
-- Checks and photographs Frontier's pages, on a save that tests/emu/frontier_save.c made of LAND,
-- or on none if that is "first". "deserted" is another play on the save of "doomed".
local camera = require("lib.camera")
local commander = require("players.commander")[1]
local frontier = require("players.frontier")
local nes = require("nes")
local page = require("models.command_page")
local pages = require("players.frontier_pages")
local survey = require("models.frontier_survey")
local title = require("players.title")
local tour = require("players.tour")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check, land = nes.constants, nes.check, nes.arguments[2]
local CELLS_A_PIXEL = {
    none = 1 / 4, hamlet = 1 / 2, province = 1, realm = 2, empire = 4, tunnels = 8, lanes = 8,
    sieve = 1, full = 32,
}
local MOST_FRAMES_TO_OPEN = 150

local canvases = nes.profile("_canvas_open")

local function saved(name)
    return nes.read("ledger.body.expedition." .. name)
end

local function seed()
    return saved("seed_high") * 256 + saved("seed_low")
end

local function open_gate()
    title.accept("FRONTIER")
    pages.wait_for("gate")
end

local function pause()
    local pressed = nes.frame()
    nes.press("Start")
    pages.wait_for("pause")
    print(("%s: the pause opens in %d frames"):format(land, nes.frame() - pressed))
    check.between(nes.frame() - pressed, 1, MOST_FRAMES_TO_OPEN, "frames until the pause listens")
    nes.wait(2)
end

-- From the window's corner and a place in it, in pixels.
local function cell_of(x, y)
    local left, top = survey.place("origin")
    return (left + math.floor(x / 16)) % survey.LAND, (top + math.floor(y / 16)) % survey.LAND
end

local function check_arrival(x, y, slack)
    nes.wait(10)
    local cursor_x, cursor_y = cell_of(2 * nes.read("player.x"), 2 * nes.read("player.y"))
    check.between(cursor_x, x - slack, x + slack, "the cursor's column")
    check.between(cursor_y, y - slack, y + slack, "the cursor's row")
    local view_x, view_y = cell_of(nes.read_word("_view_x") + 128, nes.read_word("_view_y") + 96)
    check.between(view_x, cursor_x - 1, cursor_x + 1, "the column in the middle of the view")
    check.between(view_y, cursor_y - 1, cursor_y + 1, "the row in the middle of the view")
end

-- To the opened cell that is farthest east, and home again.
local function survey_and_travel()
    pause()
    camera.shoot("frontier-pause-" .. land)
    check.equal(survey.cells_a_pixel(), CELLS_A_PIXEL[land], "cells to a pixel")
    check.equal(canvases.calls, (land == "lanes" or land == "sieve") and 2 or 1, "scales tried")
    survey.check_map()
    survey.check_landmarks()
    page.expect("You are here", ("\n%d %d %d %d %d %d "):format(survey.count("score"),
        survey.count("best"), survey.count("cleared"), survey.count("defused"),
        saved("monuments"), saved("camps")), land == "full" and "100%" or "%")

    local keep_x, keep_y = survey.place("keep")
    local farthest, far_x, far_y = 0, nil, nil
    survey.each_opened_cell(function(x, y)
        local east = (x - keep_x + 1000) % survey.LAND
        if east > farthest then
            farthest, far_x, far_y = east, x, y
        end
    end)
    local lag = watchdog.lag.frames
    pages.point_at(survey.projection()(far_x, far_y))
    page.expect(" east, ")
    check.equal(watchdog.lag.frames, lag, "lag frames, after moving the cursor")
    pages.turn("A", "match")
    check_arrival(far_x, far_y, math.floor(survey.cells_a_pixel()))

    pause()
    survey.check_map()
    nes.press("B")
    page.expect("Your Keep")
    pages.turn("A", "match")
    check_arrival(keep_x + 1, keep_y + 1, 0)
end

-- With the gate's pointer on New, and nothing to continue.
local function refuse_to_erase(question)
    local ledger = nes.bytes("ledger")
    for _, refusal in ipairs({ "A", "B" }) do
        pages.turn("A", "gate")
        page.expect(question)
        pages.turn(refusal, "gate")
        page.expect("New expedition")
        check.that(nes.bytes("ledger") == ledger, "nothing is erased without a yes")
    end
end

-- The Tour must ask as the title does.
local function erase_on_tour(question)
    local ledger = nes.bytes("ledger")
    nes.reset()
    tour.go_to("FRONTIER")
    tour.play()
    pages.wait_for("gate")
    check.that(nes.bytes("ledger") == ledger, "the Tour leaves the save alone")
    pages.turn("A", "gate")
    page.expect(question)
    nes.press("Down")
    pages.turn("A", "match")
    nes.reset()
    open_gate()
    page.expect("Continue")
end

local function found_and_continue()
    open_gate()
    check.equal(page.heading(), "FRONTIER", "the heading")
    check.that(not page.text():find("CONTINUE"), "there is nothing to continue")
    nes.press("B")
    open_gate()
    pages.dial(0xBEE5)
    page.expect("B E E 5")
    watchdog.lag.check_none()
    camera.shoot("frontier-gate-new")
    pages.turn("A", "match")
    check.equal(seed(), 0xBEE5, "the seed that was dialled")
    nes.wait(60)
    survey_and_travel()

    pause()
    pages.turn("Select", "pause")
    page.expect("earns 185 gold", "land BEE5")
    camera.shoot("frontier-help")
    pages.turn("B", "pause")
    local x, y = nes.read("player.x"), nes.read("player.y")
    nes.press("Left", 30)
    pages.turn("Start", "match")
    check.that(nes.read("player.x") == x and nes.read("player.y") == y, "Start goes nowhere")
    pause()
    pages.turn("Select", "pause")
    nes.press("Down")
    nes.press("A")

    open_gate()
    local ledger, score = nes.bytes("ledger"), survey.count("score")
    page.expect("Continue", "Best score " .. score, "Score " .. score .. ", cells")
    camera.shoot("frontier-gate")
    for _, refusal in ipairs({ "A", "B" }) do
        nes.press("Down")
        pages.turn("A", "gate")
        page.expect("Erase this expedition?")
        if refusal == "B" then
            camera.shoot("frontier-question")
            nes.press("Down")
        end
        pages.turn(refusal, "gate")
        check.that(nes.bytes("ledger") == ledger, "nothing is erased without a yes")
    end
    pages.turn("A", "match")
    check.that(seed() == 0xBEE5 and survey.count("score") == score, "the expedition goes on")

    nes.reset()
    title.choose("FRONTIER", { new = true })
    check.that(seed() ~= 0xBEE5, "a new expedition has another land")
    check.that(survey.count("best") >= score, "the best score is kept")
end

local function meet_damage()
    local ledger = nes.bytes("ledger")
    open_gate()
    page.expect("The saved frontier is damaged")
    check.that(not page.text():find("CONTINUE"), "it cannot be continued")
    camera.shoot("frontier-damaged")
    nes.press("B")
    open_gate()
    check.that(nes.bytes("ledger") == ledger, "the damaged save is left alone")
    refuse_to_erase("Erase the damaged expedition")
    erase_on_tour("Erase the damaged expedition")
end

local function lose()
    title.choose("FRONTIER")
    nes.wait_until(function() return nes.read("_outcome") == K.OUTCOME_LOST end, 9000, "defeat")
    pages.go_to_results()
    check.equal(page.heading(), "DEFEAT", "the heading")
    local cells, monuments = survey.count("cleared"), saved("monuments")
    page.expect(("Cells %d %d"):format(cells, cells), "Defused 123 1230",
        ("Monuments %d %d"):format(monuments, monuments * K.SCORE_MONUMENT), "Camps 1 500",
        "Score " .. survey.count("score"), "No expedition has done better")
    camera.shoot("frontier-results")
    pages.turn("A", "gate")
    page.expect("Best score " .. survey.count("score"))
    check.that(not page.text():find("CONTINUE"), "a lost expedition cannot be continued")
    refuse_to_erase("Erase this expedition?")
    erase_on_tour("Erase this expedition?")
end

local function continue_and_travel()
    title.choose("FRONTIER")
    nes.wait(30)
    survey_and_travel()
end

local function leave_keep(way)
    nes.press(way, 170)
    nes.wait(60)
    check.equal(commander:keep(), K.NO_PIECE, "the Keep, left behind")
end

local function travel_home()
    pause()
    nes.press("B")
    pages.turn("A", "match")
end

local function lose_from_afar()
    local blasts = nes.profile("_effect_collapse_again")
    title.choose("FRONTIER")
    nes.wait(5)
    leave_keep("Left")
    nes.wait_until(function() return nes.read("_outcome") == K.OUTCOME_LOST end, 9000, "defeat")
    local before = blasts.calls
    pages.go_to_results()
    check.equal(blasts.calls, before, "blasts, with no Keep in view to fall")
end

local function set_out()
    title.choose("FRONTIER")
    nes.wait(300)
    check.equal(seed(), 0x70C5, "the first land")
    local cleared = frontier.count("cleared")
    for _, way in ipairs({ "Left", "Up", "Right", "Down" }) do
        leave_keep(way)
        check.that(not frontier.is_at_war(), "no camp is uncovered")
        commander:jump("Down")
        nes.wait(MOST_FRAMES_TO_OPEN)
        check.equal(commander:read("building"), commander:keep(), "the building picked, from afar")
        check.that(commander:keep() ~= K.NO_PIECE, "the Keep is awake")
    end
    check.equal(frontier.count("cleared"), cleared, "the cells opened, after looking round")

    commander:choose(K.ITEM_BUILD + K.BUILDING_TENT)
    leave_keep("Left")
    check.that(commander:read("notice") ~= K.ORDER_ACCEPTED, "the tent cannot stand here")
    travel_home()
    check.equal(commander:read("notice"), K.ORDER_ACCEPTED, "the bar's notice, after travelling")

    frontier.press_at("A", frontier.nearest_edge(true))
    nes.wait_until(function() return commander:read("notice_steps") > 0 end, 60, "news of a blast")
    travel_home()
    check.equal(commander:read("notice_steps"), 0, "the steps left of its red, after travelling")
end

local PLAYS = { first = set_out, none = found_and_continue, damaged = meet_damage, doomed = lose,
    deserted = lose_from_afar }
local play = PLAYS[land] or continue_and_travel
play()
