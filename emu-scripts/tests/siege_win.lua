-- Siege from power-on to its ending and back to the title, without a lag frame.
-- run:
-- run: --rom compo
-- run: --ppu old
local campaign = require("players.campaign")
local nes = require("nes")
local outcomes = require("lib.outcomes")
local siege = require("players.siege")
local title = require("players.title")
local watchdog = require("watchdog")

title.choose("SIEGE")
outcomes.watch()
siege.win()
nes.check.equal(outcomes.seen(), ("won "):rep(#nes.rooms), "what _outcome has said")

nes.wait(90)
nes.press("A")
campaign.wait_for("map")
nes.press("B")
title.wait()
title.choose("SIEGE")
nes.check.equal(siege.room(), #nes.rooms, "the room offered once all are solved")
nes.check.equal(nes.read("_outcome"), nes.constants.OUTCOME_PLAYING, "_outcome in a second game")
watchdog.lag.check_none()
