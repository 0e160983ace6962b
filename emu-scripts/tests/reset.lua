-- The reset button, pressed while each game loads and while it is played, gives the same title as
-- power-on, and a game that can be won.
-- run:
-- run: --rom compo
local monkey = require("players.monkey")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")

title.wait()
local at_power_on = nes.pixels()

local function check_reset(moment)
    nes.reset()
    title.wait()
    nes.check.that(nes.pixels() == at_power_on, "the same title after a reset " .. moment)
end

for _, item in ipairs(nes.board == "unrom" and { "SIEGE" } or title.ITEMS) do
    title.accept(item)
    nes.wait_until(function() return not title.is_showing() end, 60, "the title to close")
    nes.wait(3)
    check_reset("while " .. item .. " loads")

    title.choose(item)
    monkey.play(120)
    check_reset("in " .. item)
end

title.choose("SIEGE")
siege.win_room()
