-- The title menu: Up and Down go round its items, and A or Start begins the one chosen.
-- run:
-- run: --rom compo
-- run: --region pal --ppu new
local campaign = require("players.campaign")
local nes = require("nes")
local title = require("players.title")
local tour = nes.board ~= "unrom" and require("players.tour")
local watchdog = require("watchdog")

local items = #title.MENU

local function choice()
    return nes.read("_title_choice")
end

title.wait()
nes.check.equal(choice(), 0, "the choice at power-on")
for presses = 1, items do
    nes.press("Down")
    nes.check.equal(choice(), presses % items, "the choice after Down")
end
for presses = 1, items do
    nes.press("Up")
    nes.check.equal(choice(), -presses % items, "the choice after Up")
end

nes.press("Right")
nes.check.equal(choice(), nes.board == "unrom" and 0 or 4, "the choice after Right")
nes.press("Left")
nes.press("B")
nes.wait(60)
nes.check.that(title.is_showing() and choice() == 0, "Left comes back, and B does nothing")

for index = 1, items do
    for _, button in ipairs({ "A", "Start" }) do
        nes.reset()
        title.wait()
        for _ = 2, index do
            nes.press("Down")
        end
        nes.press(button)
        if title.MENU[index] == "PASSWORD" then
            campaign.wait_for("password")
        elseif title.MENU[index] == "WORKSHOP" then
            require("players.workshop").wait_for("list")
        elseif title.MENU[index] == "TOUR" then
            tour.wait_for("COLLAPSE")
        elseif title.MENU[index] == "OPTIONS" then
            nes.wait(40)
            require("players.options").change({ music = "off" })
        else
            title.wait_for_game(title.MENU[index])
        end
    end
end
watchdog.lag.check_none()
