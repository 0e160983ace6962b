-- usage: jobs/win.lua siege [ROOMS] | stress-siege | command | stress-command | stress-versus
--     | stress-frontier
-- Plays from power-on to the win, or to the end of the stress, and stays a moment to look at it.
local nes = require("nes")
local title = require("players.title")

local game, rooms = nes.arguments[1], tonumber(nes.arguments[2])

if game == "stress-siege" then
    require("players.siege_stress").play()
elseif game == "stress-frontier" then
    require("players.frontier_stress").play()
elseif game:find("^stress") then
    require("players.command_stress").play(game:match("%a+$"))
else
    title.choose(game:upper())
    require("players." .. game).win(game == "siege" and rooms or nil)
end
nes.wait(60)
