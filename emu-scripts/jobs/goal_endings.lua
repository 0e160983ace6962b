-- usage: --pack MAP... jobs/goal_endings.lua [FOLDER]
-- Plays each packed map as its comments direct, and holds the bar, the chart, the ending and the
-- results to what they say; see tests/emu/goals_test.sh. Screenshots go to the folder.
local camera = require("lib.camera")
local commanders = require("players.commander")
local files = require("lib.files")
local marks = require("models.command_marks")
local nes = require("nes")
local outcomes = require("lib.outcomes")
local page = require("models.command_page")
local pages = require("players.command_pages")
local score = require("lib.score")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check, player = nes.constants, nes.check, commanders[1]
local PATIENCE = 60 * 30
local SPRITE_TILES, TILE_BYTES = 0x1000, 16

local function await_guide(words)
    nes.wait_until(function() return player.guide():gsub(" +", " ") == words end, PATIENCE,
        "the bar to say " .. words)
end

local function cell(text)
    local x, y = text:match("(%d+),(%d+)")
    return tonumber(x), tonumber(y)
end

local function tile_under_banner()
    return ppu.readbyterange(SPRITE_TILES + K.TILE_BANNER * TILE_BYTES, TILE_BYTES)
end

-- The last blow's effects play out, and are over before the banner takes their tiles.
local function watch_ending(is_by_blow)
    local sheet = tile_under_banner()
    nes.wait_until(function() return nes.read("_outcome") ~= 0 end, PATIENCE, "the end")
    check.that(not is_by_blow or #marks.effects() > 0, "the last blow still shows")
    for _ = 1, 120 do
        nes.wait()
        for _, tile in ipairs(marks.effects()) do
            check.that(tile < K.TILE_BANNER or tile >= K.TILE_CHIPS or tile_under_banner() == sheet,
                "no effect is drawn with the banner's letters")
        end
    end
    check.that(tile_under_banner() ~= sheet, "the banner is loaded")
end

local function play(number, notes)
    local function shoot(name)
        if nes.arguments[1] then
            camera.shoot(("goal-%02d-%s"):format(number, name))
        end
    end
    pages.wait_for("match")
    check.equal(player.guide():gsub(" +", " "), notes.bar, "the bar")
    player:pause()
    for phrase in notes.chart:gmatch("[^|]+") do
        page.expect(phrase)
    end
    shoot("chart")
    player:resume()
    shoot("bar")
    if notes.order then
        player:box(player:units())
        player:point_at_cell(cell(notes.order))
        player:press("B")
    elseif notes.banner then
        player:box(player:units())
        player:put(K.ITEM_BUILD + K.BUILDING_BANNER, cell(notes.banner))
    elseif notes.later then
        await_guide(notes.later)
        shoot("later")
    end
    watch_ending(notes.blow)
    await_guide(notes.won or notes.lost)
    check.equal(score.playing(), notes.won and "win" or "lose", "the jingle")
    shoot("end")
    pages.go_to_results()
    page.expect(notes.won or notes.lost)
    check.equal(page.heading(), notes.won and "VICTORY" or "DEFEAT", "the results' heading")
    shoot("results")
    pages.leave_results("on")
end

pages.wait_for("match")
outcomes.watch()
for number, path in ipairs(nes.maps) do
    local notes = {}
    for key, words in files.read(path):gmatch("; (%a+): ([^\n]*)") do
        notes[key] = words:upper()
    end
    play(number, notes)
end
watchdog.lag.check_none()
print(outcomes.seen())
