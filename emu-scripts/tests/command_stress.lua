-- The speed that Command promises, in a battle of 64 units on one view against the hard opponent,
-- and on two, from day into night with power on.
-- run: -- command
-- run: --ppu new -- versus
-- run: --font wide -- command
-- run: --font wide -- versus
-- run: --region pal -- command
-- run: --region pal -- versus
local console = require("lib.console")
local nes = require("nes")
local options = require("lib.options")
local stress = require("players.command_stress")
local watchdog = require("watchdog")

local TICKS = stress.FRAMES * 20 / math.floor(console.frames_a_second)

local BOUNDS = {
    ["at first"] = { 64, 64 }, ["least alive"] = { 48, 63 }, ["least in view"] = { 24, 64 },
    ["least fighting"] = { 12, 64 }, ticks = { TICKS - 2, TICKS + 2 }, mined = { 100, math.huge },
    ["mean within reach"] = { 12, 64 }, changed = { 100, math.huge }, given = { 10, math.huge },
    ["each unit drawn once in"] = { 1, 4 }, ["a unit lingers in fog"] = { 0, 8 },
    ["a changed cell shows in"] = { 1, 8 }, ["an order is answered in"] = { 1, 2 },
    ["units move in"] = { 1, 6 }, ["most owed"] = { 0, 4 * nes.constants.SLICES_PER_TICK },
    ["by day"] = { 300, math.huge }, ["by lamplight"] = { 300, math.huge },
    ["the grass had"] = { 4, 6 }, ["turns lost to a full line"] = { 0, 6 },
    ["new words are blank for"] = { 1, options.font == "wide" and 60 or 10 },
    ["new words wait for"] = { 1, options.font == "wide" and 90 or 10 },
    ["a view waits to scroll for"] = { 0, 10 },
    ["half drawn"] = { 0, 0 },
    ["a unit blinks with room for it in"] = { 0, nes.arguments[1] == "versus" and 2000 or 60 },
    ["the opponent took"] = { TICKS / 2 - 2, TICKS / 2 + 2 },
    ["the opponent gave"] = { 5, math.huge }, ["the opponent's mean step"] = { 1000, 8000 },
    ["the opponent's worst step"] = { 1000, 20000 }, -- what a frame can absorb
}

for _, figure in ipairs(stress.play(nes.arguments[1])) do
    local name, value = unpack(figure)
    nes.check.between(value, BOUNDS[name][1], BOUNDS[name][2], name)
end
watchdog.lag.check_none()
