-- The master password opens every room and mission until reset, and marks nothing as won.
-- run:
-- run: --rom compo
local campaign = require("players.campaign")
local nes = require("nes")
local pages = require("players.command_pages")
local siege = require("players.siege")
local title = require("players.title")

local MASTER = "VVVFFF" -- as the manual gives it
local ROOM = #nes.rooms - 2

campaign.enter_password(MASTER)
nes.check.equal(nes.bytes("progress"), ("\0"):rep(nes.size("progress")), "the progress")

-- The war's opening belongs to the first fortress.
local has_seen_opening = false
nes.on_execute("_panel_centre", function()
    local words = memory.getregister("a") + 0x100 * memory.getregister("x")
    has_seen_opening = has_seen_opening or words == nes.label("_story_opening")
end)
campaign.pick(ROOM)
nes.check.that(not has_seen_opening, "a late fortress is reached without the opening")
siege.win_room()
siege.wait_for_room()
nes.check.equal(siege.room(), ROOM + 1, "the room after it")

if nes.board ~= "unrom" then
    siege.pause()
    siege.choose("quit")
    campaign.wait_for("map")
    nes.press("B")
    title.accept("COMMAND")
    pages.pass_gate("CAMPAIGN")
    pages.wait_for("missions")
    for _ = 1, 4 do
        nes.press("Down")
    end
    nes.check.that(nes.read("_match_mission") > 16, "the last act can be chosen")
    nes.check.equal(nes.read("missions.won"), 0, "the missions won")

    nes.reset()
    title.accept("SIEGE")
    nes.check.equal(campaign.skip_story(), "map", "what the title leads to")
    nes.check.equal(campaign.room(), 1, "the room on offer, once the others are shut again")
    nes.check.that(campaign.state(ROOM) ~= "shut", "the room that was won is kept")
    nes.check.equal(campaign.state(ROOM + 1), "shut", "the room after it")
end
