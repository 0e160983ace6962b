-- Watches the movie given with --movie on a packed cartridge, and prints what _outcome said.
local nes = require("nes")
local outcomes = require("lib.outcomes")
local siege = require("players.siege")
local watchdog = require("watchdog")

siege.wait_for("playing")
outcomes.watch()
nes.wait(movie.length() - nes.frame())
watchdog.lag.check_none()
print("outcomes: " .. outcomes.seen() .. "and no more")
