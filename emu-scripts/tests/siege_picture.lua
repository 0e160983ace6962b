-- Cells painted a few at a time, in play, undo and restart, end up as a fresh painting would.
-- run: --pack tests/rooms/turmoil.room
-- run: --pack tests/rooms/quarry.room --rom compo
-- run: --pack tests/rooms/quarry.room
local files = require("lib.files")
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local view = require("lib.siege_view")
local watchdog = require("watchdog")

local FORTRESSES = { "river_stockade", "cliff_fort", "castle_wall", "night_temple", "iron_works" }
local MOVING_LOOKS = { waves = 12, water = 13, ["cracked masonry"] = 29, lantern = 61 }
local BACKDROP_TILES = 32 * 26
local COLLAPSE_FRAMES, REPAINT_FRAMES = 500, 30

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

-- The first step of the solution by which all its digging and building is done.
local function last_work_step(steps)
    local step = #steps
    while not steps[step]:find("B") do
        step = step - 1
    end
    return step + 1
end

local function work_and_wait()
    siege.follow(last_work_step(siege.solution(1)))
    nes.wait(COLLAPSE_FRAMES)
end

for _, name in ipairs(FORTRESSES) do
    check_sheet(name)
end

siege.wait_for_room()
local fresh = view.cells()
work_and_wait()
nes.check.that(nes.bytes("siege.room.cells"):find(string.char(nes.constants.CELL_RUBBLE), 1, true),
    "masonry has fallen")
check_against_repainting("after the collapse")

sapper.undo()
nes.wait(REPAINT_FRAMES)
check_against_repainting("after an undo")

siege.pause()
siege.choose("restart")
siege.wait_for_room()
nes.wait(REPAINT_FRAMES)
view.check_same(view.cells(), fresh, "after a restart from the pause")

work_and_wait()
sapper.restart()
nes.wait(REPAINT_FRAMES)
view.check_same(view.cells(), fresh, "after Select+Start")
watchdog.lag.check_none()
