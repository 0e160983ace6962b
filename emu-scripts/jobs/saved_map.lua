-- usage: jobs/saved_map.lua draw|play|spoil|spoiled|crowd
-- The Workshop's map from one power-on to the next, for tests/emu/map_editor_test.sh.
local commanders = require("players.commander")
local editor = require("players.map_editor")
local nes = require("nes")
local page = require("models.command_page")
local pages = require("players.command_pages")
local title = require("players.title")
local watchdog = require("watchdog")
local workshop = require("players.workshop")
require("watchdog.text")

local K, player = nes.constants, commanders[1]
local DRAWN = "tests/maps/drawn.map"
local jobs = {}

local function win()
    player:jump("Right")
    player:point_at_piece(nes.read("command.sides.keep", 1))
    player:press("B")
    nes.wait_until(function() return nes.read("_outcome") ~= 0 end, 3000, "the Keep to fall")
    nes.check.equal(nes.read("_outcome"), K.OUTCOME_WON, "the outcome")
end

local function draw()
    editor.put("V", 5, 7)
    editor.put("W", 6, 6)
    editor.put("1 house", 7, 5)
    editor.choose("~")
    workshop.move_to(6, 3)
    editor.stroke("A", "Right", 3)
    editor.erase(9, 8)
    editor.put("1 tank", 12, 9)
    editor.choose("1 cannon")
    workshop.move_to(11, 10)
    editor.stroke("A", "Right", 2)
    editor.adjust("width", 2)
    editor.adjust("height")
    editor.adjust("fog")
    editor.adjust("enemy", 3)
    editor.put("2 worker", 20, 14)
    editor.put("Y", 20, 9)
    editor.put("2 barracks", 18, 7)
end

-- It never leaves the editor, so only the test can have saved the map.
function jobs.draw()
    workshop.open()
    editor.open()
    draw()
    local draft, camera = nes.bytes("map_draft.cells"), nes.bytes("bench.spare")
    local function check_as_it_was()
        nes.check.that(nes.bytes("map_draft.cells") == draft, "the map is as it was")
        nes.check.that(nes.bytes("bench.spare") == camera, "so is the camera")
        editor.expect("18,7   red barracks")
        editor.check_picture()
    end
    editor.test()
    nes.check.equal(editor.pieces()["18,7"], "2 barracks", "what the match has at 18,7")
    editor.come_back()
    check_as_it_was()
    editor.test()
    win()
    nes.press("Start")
    editor.wait()
    check_as_it_was()
end

local function offer_last_map()
    title.accept("COMMAND")
    pages.pass_gate("SKIRMISH")
    pages.wait_for("muster")
    nes.press("Left")
end

function jobs.play()
    workshop.open()
    workshop.point_at(workshop.MAP)
    nes.press("Start")
    pages.wait_for("match")
    win()
    pages.go_to_results()
    page.expect("Workshop map", "To the Workshop")
    pages.leave_results("on")
    workshop.wait_for("list")
    nes.press("B")

    offer_last_map()
    local count = #pages.skirmishes + 1
    page.expect("Workshop map", "22 by 17", ("Map %d of %d"):format(count, count))
    local map = page.read_map(DRAWN)
    map.name = DRAWN
    page.expect_chart(map)
    pages.muster({ seats = K.SEATS_VERSUS })
    nes.check.equal(nes.read("_view_count"), 2, "views")
    nes.check.equal(editor.pieces()["12,9"], "1 tank", "what the match has at 12,9")
end

-- The power goes after a test that is refused.
function jobs.spoil()
    workshop.open()
    editor.open()
    editor.erase(4, 5)
    nes.press("Start")
    editor.wait()
    editor.expect("Red has no keep")
end

function jobs.spoiled()
    offer_last_map()
    page.expect(("Map %d of %d"):format(#pages.skirmishes, #pages.skirmishes))
    nes.reset()
    workshop.open()
    editor.open()
    nes.check.equal(editor.item_at(3, 4), ".", "where the start was")
    editor.put("S", 7, 10)
    workshop.leave()
    editor.open()
    nes.check.equal(editor.item_at(7, 10), "S", "the start, after leaving")
end

-- On tests/maps/crowded.map.
function jobs.crowd()
    workshop.open()
    editor.open()
    workshop.move_to(12, 6)
    for _, case in ipairs({
        { "M", "A map can have 8 mines" }, { "S", "A map can have 4 starts" },
        { "1 mystic", "Blue can have 32 men" },
        { "2 tank", "A map can have 86 men, buildings and mines" },
        { "2 garden", "Red can have 24 buildings" },
    }) do
        editor.put(case[1], 12, 6)
        editor.expect(case[2])
        nes.check.equal(editor.item_at(12, 6), ".", "the cell that was refused")
    end
    editor.erase(10, 6)
    editor.erase(10, 7)
    editor.put("2 tank", 12, 6)
    nes.check.equal(editor.item_at(12, 6), "2 tank", "the cell, once there is room")
    editor.erase(7, 1)
    editor.put("S", 12, 2)
    editor.adjust("starts")
    editor.check_picture()

    editor.adjust("width")
    nes.check.equal(nes.read("map_draft.settings.width"), 24, "the width that keeps the last mine")
    editor.adjust("width", 8)
    editor.adjust("height", 3)
    editor.check_picture()
    editor.choose("~")
    editor.stroke("A", "Up+Left", 20)
    editor.stroke("B", "Down+Right", 14)
    editor.check_picture()
    editor.play_about(500)
    editor.check_picture()
end

assert(jobs[nes.arguments[1]], "no such job")()
watchdog.lag.check_none()
