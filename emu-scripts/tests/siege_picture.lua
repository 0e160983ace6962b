-- Cells painted a few at a time, in slides and in play, end up as a whole fresh painting would.
-- run: --rom compo
-- run:
local files = require("lib.files")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")

local NAMETABLE, PAGE_SIZE, FIRST_ROOM_BYTE = 0x2000, 0x400, 4 * 32
local SETTLING_FRAMES = 240 -- outlasts the collapse in the third room
local BACKDROP_TILES = 32 * 26

local function sheet_number(name)
    local header = files.read(nes.root .. "/rom/screens/siege/sheets.h")
    return tonumber(header:match("#define " .. name .. " (%d+)"))
end

local function check_tile_budget()
    local map = files.read(nes.build .. "/chr/tiles/river_stockade.map")
    nes.check.between(math.max(map:byte(1, BACKDROP_TILES)), 1,
        sheet_number("FIRST_PANEL_TILE") - 1, "the backdrop's last tile")
    nes.check.between(math.max(map:byte(1, #map)), 1,
        sheet_number("FIRST_BAR_TILE") - 1, "the fortress's last tile")
end

local function room_on_screen()
    local bytes, page = {}, NAMETABLE + nes.read("_stage_page") * PAGE_SIZE
    for offset = FIRST_ROOM_BYTE, PAGE_SIZE - 1 do
        bytes[offset] = ppu.readbyte(page + offset)
    end
    return bytes
end

-- Resuming from the pause paints every cell again.
local function check_against_repainting(when)
    nes.wait(SETTLING_FRAMES)
    local before = room_on_screen()
    siege.pause()
    siege.choose("resume")
    siege.wait_for("playing")
    local after = room_on_screen()
    for offset = FIRST_ROOM_BYTE, PAGE_SIZE - 1 do
        nes.check.equal(before[offset], after[offset], ("byte %d %s"):format(offset, when))
    end
end

-- The first step of the solution by which all its digging and building is done.
local function last_work_step(steps)
    local step = #steps
    while not steps[step]:find("B") do
        step = step - 1
    end
    return step + 1
end

check_tile_budget()
title.choose("SIEGE")
for room = 1, #nes.rooms do
    local steps = siege.solution(room)
    siege.wait_for_room()
    siege.follow(last_work_step(steps))
    nes.check.that(nes.read("siege.actions") > 0, "some work in room " .. room)
    check_against_repainting("after the work in room " .. room)
    siege.pause()
    siege.choose("restart")
    siege.win_room()
end
