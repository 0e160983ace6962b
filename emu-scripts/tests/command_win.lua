-- Command from power-on to a win, without a lag frame, and with its probes true in every frame.
-- The fog then lifts whole.
local command = require("players.command")
local fog = require("watchdog.command_fog")
local nes = require("nes")
local outcomes = require("lib.outcomes")
local page = require("models.command_page")
local pages = require("players.command_pages")
local title = require("players.title")
local watchdog = require("watchdog")

local function units_alive()
    local alive = 0
    for unit = 0, nes.constants.MAX_UNITS - 1 do
        alive = alive + (nes.read("command.pieces.kind", unit) ~= 0 and 1 or 0)
    end
    return alive
end

title.choose("COMMAND")
outcomes.watch()
local first_tick = nes.read("_ticks_done") - nes.read("command.tick")
local unit_counts = {}
nes.on_execute("_frame_submit", function()
    if nes.read("command.outcome") == nes.constants.COMMAND_PLAYING then
        nes.check.equal(nes.read("_live_units"), units_alive(), "_live_units")
        nes.check.equal(nes.read("_ticks_done"), (first_tick + nes.read("command.tick")) % 256,
            "_ticks_done")
        unit_counts[nes.read("_live_units")] = true
    end
end)

local slices, first_frame = nes.profile("_command_slice"), nes.frame()
command.win()
fog.watch()
nes.wait(300)
nes.check.that(fog.lifting > 0, "the fog lifts at the victory")
nes.check.equal(fog.cut, 0, "frames in which it is cut square")
nes.check.equal(nes.read("command.outcome"), nes.constants.COMMAND_WON, "the rules' outcome")
nes.check.equal(outcomes.seen(), "won ", "what _outcome has said")
nes.check.that(next(unit_counts, (next(unit_counts))), "_live_units changes during a match")
local slices_due = (nes.frame() - first_frame) * nes.constants.SLICES_PER_TICK / 3
nes.check.between(slices.calls - slices_due, -10, 5, "slices gained or lost at 20 ticks a second")

pages.go_to_results()
page.expect("Heron Ford", "Time " .. pages.time_played(), "Enemy Practice")
pages.leave_results("on")
pages.wait_for("muster")
watchdog.lag.check_none()
