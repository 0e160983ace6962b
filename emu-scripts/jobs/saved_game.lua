-- usage: jobs/saved_game.lua make|check
-- Makes some progress, or checks that the battery has kept just that much.
local campaign = require("players.campaign")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")

local password = campaign.password(2, 11, 13)

if nes.arguments[1] == "make" then
    campaign.enter_password(password)
    campaign.pick(1)
    siege.win_room()
    siege.wait_for_room()
else
    title.accept("SIEGE")
    nes.check.equal(campaign.skip_story(), "map", "what the title leads to")
    nes.check.equal(campaign.shown_password(), password, "the map's password")
    nes.check.equal(campaign.state(1), "medalled", "the first room")
    nes.check.equal(campaign.room(), 13, "the room on offer")
end
