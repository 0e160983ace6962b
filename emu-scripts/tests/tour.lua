-- The Tour leads through every game, moves on at a win or when time is up, and spoils no progress.
-- With a folder, takes screenshots.
-- run:
local camera = require("lib.camera")
local commander = require("players.commander")[1]
local nes = require("nes")
local page = require("models.command_page")
local pages = require("players.frontier_pages")
local siege = require("players.siege")
local title = require("players.title")
local tour = require("players.tour")
local view = require("lib.siege_view")
local watchdog = require("watchdog")
local workshop = require("players.workshop")
require("watchdog.text")

local K = nes.constants
local SLACK = 200 -- frames, for the fades and the drawing

local function shoot(name)
    if nes.arguments[1] then
        camera.shoot("tour-" .. name)
    end
end

local function sit_out(seconds)
    local frames = nes.wait_until(tour.is_showing, 60 * seconds + SLACK, "the time to run out")
    nes.check.that(frames > 60 * seconds - 2 * SLACK, "the stop lasts as long as it should")
end

-- With no press at all, a man of the picked army is soon hurt in plain view.
local function watch_the_battle()
    local function is_in_view(unit)
        local x = nes.read("command.pieces.x", unit) - nes.read("player.camera_x")
        local y = nes.read("command.pieces.y", unit) - nes.read("player.camera_y")
        return x > 0 and x < K.VIEW_PACES and y > 0 and y < nes.read("_view_spans", 1)
    end
    local healths = {}
    for _, unit in ipairs(commander:units(K.UNIT_TANK)) do
        healths[unit] = nes.read("command.pieces.health", unit)
    end
    nes.wait_until(function()
        for unit, health in pairs(healths) do
            if nes.read("command.pieces.health", unit) < health and is_in_view(unit) then
                return true
            end
        end
    end, 180, "a blow in view")
    commander:expect("NEXT STOP IN 1:05", 600)
    commander:expect("^YOUR ARMY FIGHTS")
    nes.check.that(nes.read("player.unit_count") > 12, "the army is still picked")
    nes.check.equal(nes.read("_arrow_piece"), K.NO_PIECE, "the arrow, with the fight in view")
    shoot("battle")
    nes.press("Up", 150)
    nes.wait_until(function() return nes.read("_arrow_piece") < K.MAX_UNITS end, 180,
        "the arrow to point back to the fight")
end

tour.open()
tour.turn("Left", "END")
tour.turn("Left", "WORKSHOP")
page.expect("The last stop")
tour.turn("Right", "END")
tour.turn("Right", "COLLAPSE")
shoot("siege")
tour.play()
siege.wait_for_room()
nes.wait_until(function() return view.name():upper():find("NEXT STOP IN 0:58") end, 150,
    "the clock")
siege.win_room()
tour.wait_for("BLAST")
page.expect("moves on after about a minute")
nes.check.equal(nes.bytes("progress"), ("\0"):rep(nes.size("progress")), "Siege's progress")

-- Whoever is still hammering a button when the time ends does not skip the next page.
shoot("powder")
tour.play()
nes.wait_until(function() return tour.is_showing() or nes.press("A") end, 3000, "the time to end")
for _ = 1, 40 do
    nes.press("A")
end
tour.wait_for("BATTLE")
page.expect("Find your army", "Time ran out")
shoot("command")

tour.play(2)
nes.wait(200)
nes.check.equal(nes.read("_seating"), K.SEATS_VERSUS, "the seats, after the second pad's press")
for _, button in ipairs({ "Start", "Select", "Down", "A" }) do
    nes.press(button)
    nes.wait(100)
end
tour.wait_for("FRONTIER")
tour.turn("Left", "BATTLE")
tour.play()
nes.wait(200)
nes.check.equal(nes.read("_seating"), K.SEATS_ALONE, "the seats, after the first pad's press")
watch_the_battle()
nes.reset()

tour.open()
tour.play()
siege.wait_for_room()
siege.win_room()
tour.glimpse("BLAST")
tour.play() -- at once, before the pad has rested
nes.reset()

tour.go_to("FRONTIER")
shoot("frontier")
tour.play()
commander:expect("NEXT STOP IN 1:14", 2 * SLACK)
sit_out(74)
tour.wait_for("WORKSHOP")
shoot("workshop")
tour.play()
workshop.wait_for("list")
nes.press("B")
tour.wait_for("END")
page.expect(#nes.rooms .. " rooms", "V V V F F F") -- which master_password.lua tries
shoot("end")
tour.play()
title.wait()
nes.check.equal(nes.read("_tour_stop"), K.TOUR_NONE, "the stop, back at the title")

-- An expedition of the player's own is offered, not replaced.
local function seed()
    return nes.read("ledger.body.expedition.seed_high") * 256
        + nes.read("ledger.body.expedition.seed_low")
end
nes.check.equal(seed(), K.TOUR_SEED, "the Tour's land")
title.choose("FRONTIER", { seed = 0x3FA0 })
nes.wait(120)
nes.reset()
tour.go_to("FRONTIER")
tour.play()
pages.wait_for("gate")
page.expect("Continue")
pages.turn("A", "match")
nes.check.equal(seed(), 0x3FA0, "the land, with an expedition saved")
watchdog.lag.check_none()
