-- usage: jobs/win.lua siege|command
-- Plays a game from power-on to its win, and stays a moment to look at it.
local nes = require("nes")
local title = require("players.title")

local game = nes.arguments[1]

title.choose(game:upper())
require("players." .. game).win()
nes.wait(60)
