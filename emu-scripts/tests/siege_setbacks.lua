-- Death, undo, pause and restart, what the bar says of each, and the medal.
-- luacheck: no max comment line length
-- run: --pack tests/rooms/ditch.room --pack tests/rooms/ditch.room --pack tests/rooms/ditch.room
-- run: --pack tests/rooms/ditch.room --pack tests/rooms/ditch.room --pack tests/rooms/ditch.room --rom compo
local console = require("lib.console")
local nes = require("nes")
local outcomes = require("lib.outcomes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local view = require("lib.siege_view")
local watchdog = require("watchdog")

local LARGE_MEDAL = 0xF8 -- a sprite tile, from sheets.h
local READING_FRAMES = 12
local MOST_RESTART_FRAMES = 10

local function check_news(words)
    nes.wait(READING_FRAMES)
    nes.check.that(view.news():find(words, 1, true), ("'%s' says '%s'"):format(view.news(), words))
end

local function is_in_phase(phase)
    return function() return nes.read("siege.phase") == nes.constants["PHASE_" .. phase] end
end

local must_stay_bright = false
nes.each_frame(function()
    local is_bright = console.picture_on and nes.read("_palette_brightness") == 4
    nes.check.that(is_bright or not must_stay_bright, "the picture stays bright")
end)

siege.wait_for_room()
outcomes.watch()
local fresh, fresh_room = nes.bytes("siege"), nes.bytes("siege.room")
local fresh_cells = view.cells()
nes.wait(60)
nes.check.that(nes.bytes("siege") == fresh, "a room waits for the first press")

must_stay_bright = true
local looks, is_watching_news = {}, true
nes.each_frame(function()
    local look = is_watching_news and nes.pixels(16, 24, 224, 8)
    looks[#looks + 1] = look ~= looks[#looks] and look or nil
end)
sapper.undo()
check_news("NOTHING TO UNDO")
is_watching_news = false
nes.check.equal(#looks, 3, "the third line's looks: the hint, blank, and the news")
nes.check.that(looks[2] == looks[2]:sub(1, 4):rep(224 * 8), "the line is blank between the two")

sapper.work("Right")
nes.hold("Right")
nes.wait_until(is_in_phase("DEAD"), 200, "the sapper to drown")
siege.wait_for_room()
check_news("DROWNED")
check_news("SELECT+LEFT")
nes.check.that(is_in_phase("WAITING")(), "a button held through a death does not start time")
nes.check.that(nes.bytes("siege.room") == fresh_room, "a death takes back the dig")
nes.release()
nes.wait()

sapper.work("Right")
sapper.undo()
nes.check.equal(#view.sprites(nes.constants.ICON_SPARK), 4, "the sparks round him after an undo")
check_news("TIME WAITS")
nes.wait(READING_FRAMES)
nes.check.equal(view.saying(), "A:JUMP   B:DIG", "the keys after an undo, with B let go")
nes.check.that(nes.bytes("siege.room") == fresh_room, "Select+Left takes back the dig")
nes.check.equal(nes.read("siege.piece"), nes.constants.PIECE_BLOCK, "the piece after Select+Left")
sapper.work("Right")
nes.wait(150)
check_news("A BLOCK FILLS WATER")
must_stay_bright = false

sapper.work("Left")
siege.pause()
local paused = nes.bytes("siege")
nes.press("Left", 60)
nes.check.that(nes.bytes("siege") == paused, "nothing moves in pause")
siege.choose("undo")
siege.wait_for_room()
nes.check.equal(nes.read("siege.actions"), 1, "the actions after the pause's undo")

siege.pause()
siege.choose("restart")
for _, is_lit in ipairs({ false, true }) do
    nes.wait_until(function() return (nes.read("_palette_brightness") > 0) == is_lit end, 60,
        "the fade")
end
nes.check.equal(nes.read("siege.actions"), 0, "the actions in a restart's first picture")
siege.wait_for_room()
nes.check.that(nes.bytes("siege") == fresh, "a restart brings the room back as it began")

sapper.work("Right")
sapper.work("Right")
nes.press("B+Left", 3)
check_news("STUCK? SELECT+LEFT")

must_stay_bright = true
nes.check.between(sapper.restart(), 1, MOST_RESTART_FRAMES, "the frames of Select+Start")
check_news("A FRESH START")
nes.check.that(nes.bytes("siege") == fresh, "Select+Start brings the room back as it began")
view.check_same(view.cells(), fresh_cells, "after Select+Start")
must_stay_bright = false

siege.win_room()
check_news("A MEDAL!")
nes.check.equal(#view.sprites(LARGE_MEDAL), 2, "the halves of a medal at par")

siege.wait_for_room()
for _, direction in ipairs({ "Down+Left", "Down+Left", "Right" }) do
    sapper.work(direction)
end
sapper.run_to(3)
sapper.work("Down+Right")
nes.check.equal(#view.sprites(nes.constants.ICON_SPECK), 4, "the drops from a block set in water")
sapper.run_until("Right", is_in_phase("WON"), "a win over par")
check_news("ACTIONS: 4   PAR: 2   MATCH IT")
nes.check.equal(#view.sprites(LARGE_MEDAL), 0, "the halves of a medal over par")

siege.wait_for_room()
nes.check.equal(outcomes.seen(), "lost won won ", "what _outcome has said")
watchdog.lag.check_none()
