-- Columns painted one at a time, in play, undo and restart, end up as a fresh painting would.
-- Undo and restart show the room as it was or as it will be, and never part of each.
-- run: --pack tests/rooms/turmoil.room
-- run: --pack tests/rooms/quarry.room --rom compo
-- run: --pack tests/rooms/quarry.room
local files = require("lib.files")
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local view = require("lib.siege_view")
local watchdog = require("watchdog")
require("watchdog.siege_terrain")

local FORTRESSES = { "river_stockade", "cliff_fort", "castle_wall", "night_temple", "iron_works" }
local MOVING_LOOKS = { waves = 12, water = 13, ["cracked masonry"] = 29, lantern = 61 }
local BACKDROP_TILES = 32 * 26
local COLLAPSE_FRAMES, REPAINT_FRAMES = 500, 30

local is_night -- when light, and so each cell's palette, changes by itself

local function sheet_number(name)
    local header = files.read(nes.root .. "/rom/screens/siege/sheets.h")
    return tonumber(header:match("#define " .. name .. " (%d+)"))
end

local function check_sheet(name)
    local map = files.read(nes.build .. "/chr/tiles/" .. name .. ".map")
    local last_of_backdrop = math.max(map:byte(1, BACKDROP_TILES))
    nes.check.between(last_of_backdrop, 1, sheet_number("FIRST_PANEL_TILE") - 1,
        "the last tile of the backdrop of " .. name)
    nes.check.equal(map:byte(BACKDROP_TILES + 1), last_of_backdrop + 1,
        "the first look of " .. name)
    nes.check.between(math.max(map:byte(1, #map)), 1, sheet_number("FIRST_BAR_TILE") - 1,
        "the last tile of " .. name)
    for what, look in pairs(MOVING_LOOKS) do
        local at = BACKDROP_TILES + math.floor(look / 16) * 64 + look % 16 * 2 + 1
        local newest = math.max(map:byte(1, at - 1))
        nes.check.that(map:byte(at) == newest + 1 and map:byte(at + 1) == newest + 2,
            ("the top tiles of the %s in %s are its own"):format(what, name))
    end
end

-- Resuming from the pause paints every cell again.
local function check_against_repainting(when)
    local before = view.cells()
    siege.pause()
    siege.choose("resume")
    siege.wait_for("playing")
    view.check_same(before, view.cells(), when)
end

-- Calls `go_back`, and returns whether the picture went dark for it.
local function check_is_whole(go_back, what)
    local function picture()
        local cells = view.cells()
        return (table.concat(cells, ",", 0):gsub(is_night and " in %d" or "^$", ""))
    end
    local before, seen, went_dark, is_watching = picture(), {}, false, true
    nes.each_frame(function()
        if is_watching and view.is_dark() then
            went_dark = true
        elseif is_watching then
            seen[picture()] = true
        end
    end)
    go_back()
    nes.wait(REPAINT_FRAMES)
    is_watching = false
    local after = picture()
    nes.check.that(after ~= before, what .. " changes the picture")
    seen[before], seen[after] = nil, nil
    nes.check.that(next(seen) == nil, "no frame of " .. what .. " is half-drawn")
    return went_dark
end

-- The first step of the solution by which all its digging and building is done.
local function last_work_step(steps)
    local step = #steps
    while not steps[step]:find("B") do
        step = step - 1
    end
    return step + 1
end

-- Where a roof is dug away its column flashes, but falling stone must not make it strobe.
local function is_flashing()
    return nes.read("_roofs_flash_bottom") ~= 0
end
nes.on_call("_roofs_follow", is_flashing, function(was_flashing)
    local column = nes.read("_sketch_column")
    local roof = nes.read("siege.room.cells", nes.read("_roofs", column) * view.COLUMNS + column)
    nes.check.that(was_flashing or not is_flashing() or roof ~= nes.constants.CELL_FALLING,
        "nothing flashes over falling stone")
end)

local function work_and_wait()
    siege.follow(last_work_step(siege.solution(1)))
    nes.wait(COLLAPSE_FRAMES)
end

for _, name in ipairs(FORTRESSES) do
    check_sheet(name)
end

siege.wait_for_room()
local fresh = view.cells()
is_night = nes.read("siege.room.sky") == nes.constants.SKY_NIGHT
work_and_wait()
nes.check.that(nes.bytes("siege.room.cells"):find(string.char(nes.constants.CELL_RUBBLE), 1, true),
    "masonry has fallen")
check_against_repainting("after the collapse")

check_is_whole(sapper.undo, "an undo")
check_against_repainting("after an undo")

sapper.restart()
work_and_wait()
siege.pause()
local fades, actions = nes.profile("_fade_in_quickly"), nes.read("siege.actions")
siege.choose("undo")
siege.wait_for("playing")
nes.wait(REPAINT_FRAMES)
nes.check.that(nes.read("siege.actions") < actions, "the pause's undo takes an action back")
nes.check.equal(fades.calls, 1, "the fades of an undo from the pause")
check_against_repainting("after an undo from the pause")

siege.pause()
siege.choose("restart")
siege.wait_for_room()
nes.wait(REPAINT_FRAMES)
view.check_same(view.cells(), fresh, "after a restart from the pause")

work_and_wait()
check_is_whole(sapper.restart, "a restart")
view.check_same(view.cells(), fresh, "after Select+Start")

if not is_night then
    sapper.work("Down+Left")
    nes.wait(REPAINT_FRAMES)
    nes.check.that(not check_is_whole(sapper.undo, "a dig's undo"), "a dig is undone with no fade")
    view.check_same(view.cells(), fresh, "after a dig's undo")
end
watchdog.lag.check_none()
