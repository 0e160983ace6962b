-- Reads every mission's briefing to its end, and tries a password as read from the screen.
local briefing = require("players.briefing")
local campaign = require("players.campaign")
local files = require("lib.files")
local model = require("models.briefing")
local nes = require("nes")
local pages = require("players.command_pages")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.text")

local TRIED = 11
local MISSIONS_A_LEG = 4 -- of the road, which then turns back

local function check_orders(map, mission)
    local orders = model.orders()
    local function expect(words)
        nes.check.that(orders:find(words:upper(), 1, true),
            ("mission %d's orders, '%s', say '%s'"):format(mission, orders, words))
    end
    local function clock(seconds)
        return ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60)
    end
    local goal, what = map:match("\ngoal: (%a+) ?(%w*)")
    local limit, ward = map:match("\nlimit: (%d+)"), map:match("\nprotect: (%a+)")
    if goal == "hold" then
        expect(clock(what))
    elseif goal == "muster" or goal == "build" then
        expect("the flags")
    else
        expect(what or "destroy")
    end
    expect(limit and "in " .. clock(limit) or ".")
    expect(ward and "a " .. ward .. " must live" or "do not lose your keep")
end

local shown = {}
title.open_mission(#pages.missions)
for mission = #pages.missions, 1, -1 do
    pages.wait_for("briefing")
    briefing.read_through(briefing.path())
    local map = "\n" .. files.read(pages.missions[mission])
    nes.check.equal(model.heading(), ("Mission %d: %s Password %s"):format(mission,
        map:match("\nname: ([^\n]*)"), pages.password(mission)):upper(), "the heading")
    shown[mission] = model.heading():match("%w+$")
    check_orders(map, mission)
    nes.press("B")
    pages.wait_for("missions")
    if mission > 1 then
        nes.press(math.floor((mission - 1) / MISSIONS_A_LEG) % 2 == 0 and "Left" or "Right")
        nes.press("A")
    end
end
watchdog.lag.check_none()

nes.reset()
title.accept("PASSWORD")
campaign.spell(shown[TRIED])
nes.press("Start")
briefing.pass()
nes.check.equal(nes.read("_match_mission"), TRIED, "the mission that the password opened")
