-- Watches the movie given with --movie to its end, and prints what _outcome said.
local nes = require("nes")
local outcomes = require("lib.outcomes")
local title = require("players.title")
local watchdog = require("watchdog")

title.wait()
outcomes.watch()
nes.wait(movie.length() - nes.frame())
watchdog.lag.check_none()
print("outcomes: " .. outcomes.seen() .. "and no more")
