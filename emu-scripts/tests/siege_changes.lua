-- Every kind of room change takes at most 45 frames, and shows no cell before it is painted.
-- luacheck: no max comment line length
-- run: --pack tests/rooms/ditch.room --pack tests/rooms/ditch.room --pack tests/rooms/roofs.room --pack tests/rooms/lamps.room --pack tests/rooms/lamps.room --pack tests/rooms/turmoil.room --pack tests/rooms/turmoil.room --pack tests/rooms/quarry.room
-- run: --pack tests/rooms/ditch.room --pack tests/rooms/roofs.room --pack tests/rooms/lamps.room --pack tests/rooms/lamps.room --pack tests/rooms/ditch.room --rom compo
local console = require("lib.console")
local nes = require("nes")
local siege = require("players.siege")
local view = require("lib.siege_view")
local watchdog = require("watchdog")
require("watchdog.siege_terrain")

local MOST_FRAMES = 45
local ENDING_FRAMES = 600 -- a set piece and all

local function is_ready()
    return nes.read("_siege_scene") == nes.constants.SCENE_PLAYING
end

-- The last column of the new room that is in sight, if any is.
local function last_column_shown(old_page, was_dark)
    if not console.picture_on then
        return nil
    elseif was_dark then
        return view.COLUMNS - 1
    end
    local slid = (nes.read_word("_scroll_x") - 256 * old_page) % 512
    return slid > 0 and math.floor((slid - 1) / 16) or nil
end

local function check_change(room)
    local old_page, was_dark, glimpses, frames = nes.read("_stage_page"), false, {}, 0
    nes.wait_until(function() return siege.room() == room end, ENDING_FRAMES, "room " .. room)
    repeat
        local last = last_column_shown(old_page, was_dark)
        was_dark = was_dark or not console.picture_on
        nes.wait()
        frames = frames + 1
        glimpses[#glimpses + 1] = last and { last = last, cells = view.cells() }
        nes.check.between(frames, 1, MOST_FRAMES, "the frames of the change to room " .. room)
    until is_ready()
    print(("to room %d: %d frames"):format(room, frames))

    nes.check.that(#glimpses > 0, "the room came into sight during the change")
    local whole = view.cells()
    for _, glimpse in ipairs(glimpses) do
        view.check_same(glimpse.cells, whole, "as it came into sight", glimpse.last)
    end
    siege.pause()
    siege.choose("resume")
    siege.wait_for("playing")
    view.check_same(whole, view.cells(), "against a fresh painting")
end

for room = 2, #nes.rooms do
    siege.win_room()
    check_change(room)
end
watchdog.lag.check_none()
