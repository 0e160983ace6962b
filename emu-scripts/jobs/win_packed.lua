-- Wins every room of a packed cartridge, which must begin in the first with no press.
local campaign = require("players.campaign")
local nes = require("nes")
local siege = require("players.siege")
local watchdog = require("watchdog")

for _ = 1, #nes.rooms do
    siege.win_room()
end
campaign.wait_for("victory")
watchdog.lag.check_none()
