-- run: -- 1 2
-- run: -- 9
-- run: -- 16
-- run: -- 17
-- Wins these missions in a row by pad, without a lag frame. The first of all is reached from the
-- gate, and any other by its password. The last of all leads through the ending to the title.
local briefing = require("players.briefing")
local missions = require("players.missions")
local nes = require("nes")
local pages = require("players.command_pages")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.text")

local first, last = tonumber(nes.arguments[1]), tonumber(nes.arguments[#nes.arguments])

if first == 1 then
    title.accept("COMMAND")
    pages.pass_gate("CAMPAIGN")
    pages.begin_mission()
else
    title.choose_mission(first)
end
for mission = first, last do
    missions.win(mission)
    print(("mission %d is won in %s"):format(mission, pages.time_played()))
    pages.go_to_results()
    pages.leave_results("on")
    if mission < last then
        pages.begin_mission()
    end
end
if last == #pages.missions then
    briefing.pass_ending()
else
    pages.wait_for("missions")
    nes.check.equal(nes.read("_match_mission"), last + 1, "the mission on offer")
end
watchdog.lag.check_none()
