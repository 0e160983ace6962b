-- The sapper's poses, and what answers digging, building and a collapse, are seen in the picture.
-- run: --pack tests/rooms/feedback.room
-- run: --pack tests/rooms/feedback.room --rom compo
local nes = require("nes")
local siege = require("players.siege")
local sprites = require("lib.sprites")
local view = require("lib.siege_view")
local watchdog = require("watchdog")
require("watchdog.siege_bar")

local C = nes.constants
local PETAL = 0xF9 -- a sprite tile, from sheets.h
local COUNTER_X, COUNTER_Y, LONGEST_FIRST_STEP, NEAR = 172, 8, 2, 6

local function see(names, frames)
    local unseen = {}
    for name in names:gmatch("%S+") do
        unseen[name] = true
    end
    for _ = 1, frames do
        nes.wait()
        for name in pairs(unseen) do
            unseen[name] = not sprites.shows(C[name]) or nil
        end
    end
    nes.check.equal(next(unseen), nil, "what was not seen")
end

local function aim(direction, pose)
    nes.hold("B+" .. direction)
    see(pose, 6)
    nes.release()
end

local function check_petals_drift()
    local first = view.sprites(PETAL)
    nes.check.that(#first > 0, "there are petals")
    nes.wait(16)
    for _, petal in ipairs(view.sprites(PETAL)) do
        nes.check.that(petal.x ~= first[1].x or petal.y ~= first[1].y, "the petals move")
    end
end

local flight = {}
nes.each_frame(function()
    for _, earth in ipairs(view.sprites(C.ICON_MATERIALS)) do
        flight[#flight + 1] = (earth.x ~= COUNTER_X or earth.y ~= COUNTER_Y) and earth or nil
    end
end)

local function check_flight()
    local last = flight[#flight]
    nes.check.between(flight[1].y - flight[2].y, 1, LONGEST_FIRST_STEP, "the earth's first step")
    nes.check.that(math.abs(last.x - COUNTER_X) + math.abs(last.y - COUNTER_Y) <= NEAR,
        "the earth reaches its counter")
end

siege.wait_for_room()
nes.wait(2)
check_petals_drift()

aim("Up+Left", "FIGURE_WIND_UP")
see("FIGURE_SWING_UP ICON_CHIP ICON_GLINT", 60)
check_flight()

aim("Down+Left", "FIGURE_WIND_UP")
see("FIGURE_SWING_DOWN", 20)

aim("Down+Left", "FIGURE_CARRY")
see("FIGURE_RIM ICON_DUST", 20)

aim("Right", "FIGURE_WIND_UP")
see("FIGURE_SWING_AHEAD FIGURE_SMOKE", 200)

nes.hold("A+Left")
see("FIGURE_JUMP FIGURE_FALL FIGURE_RUN FIGURE_VICTORY", 120)
watchdog.lag.check_none()
