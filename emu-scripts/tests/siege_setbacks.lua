-- Death, pause, restart and giving up.
-- run:
-- run: --rom compo
local campaign = require("players.campaign")
local nes = require("nes")
local outcomes = require("lib.outcomes")
local siege = require("players.siege")
local title = require("players.title")
local watchdog = require("watchdog")

local SOME_STEPS = 40

title.choose("SIEGE")
outcomes.watch()
local fresh = nes.bytes("siege")
nes.wait(60)
nes.check.that(nes.bytes("siege") == fresh, "a room waits for the first press")

siege.drown()
siege.wait_for_room()
nes.check.equal(outcomes.seen(), "lost ", "what _outcome has said")
nes.check.that(nes.bytes("siege") == fresh, "a death brings the room back as it began")

siege.win_room()
siege.wait_for_room()
fresh = nes.bytes("siege")
siege.follow(SOME_STEPS)
siege.pause()
local paused = nes.bytes("siege")
nes.press("Left", 60)
nes.check.that(nes.bytes("siege") == paused, "nothing moves in pause")
siege.choose("resume")
siege.wait_for("playing")
nes.check.equal(nes.read("siege.phase"), nes.constants.PHASE_PLAYING, "the phase after a pause")
nes.check.that(nes.bytes("siege") ~= fresh, "resuming does not restart")

siege.pause()
siege.choose("restart")
siege.wait_for_room()
nes.check.equal(siege.room(), 2, "the room after a restart")
nes.check.that(nes.bytes("siege") == fresh, "a restart brings the room back as it began")
siege.win_room()

siege.wait_for_room()
siege.pause()
siege.choose("quit")
campaign.wait_for("map")
nes.check.equal(outcomes.seen(), "lost won won ", "what _outcome has said")
watchdog.lag.check_none()
