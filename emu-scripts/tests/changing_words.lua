-- Every page whose words change in view changes them whole, and with no lag, however fast it is
-- worked. So do the figures and colours of Command's bars. Wide words take the longest, and PAL's
-- frames may hold two steps.
-- run:
-- run: --font wide --region pal
-- run: --font wide --rom compo
local campaign = require("players.campaign")
local commanders = require("players.commander")
local frontier_pages = require("players.frontier_pages")
local monkey = require("players.monkey")
local nes = require("nes")
local pages = require("players.command_pages")
local sentences = require("watchdog.sentences")
local title = require("players.title")
local watchdog = require("watchdog")
local workshop = require("players.workshop")

local ROOM_AFTER_A_STORY = 9
local GOLD_DUG = 60
local BAR_TILES, PROMPT, PROMPT_TILES, PROMPT_TINT = 0x1800, 0x27AC, 19, 0x27FC

-- Presses each in turn, and waits a little longer after each.
local function work(what, buttons)
    local before, pause = sentences.changes, 0
    for button in buttons:gmatch("%S+") do
        nes.press(button)
        nes.wait(pause)
        pause = pause + 3
    end
    nes.wait(20)
    nes.check.that(sentences.changes > before, "words changed on " .. what)
    watchdog.lag.check_none()
end

title.accept("PASSWORD")
campaign.wait_for("password")
work("the sentry's page", "Up Start Up Start")

nes.reset()
campaign.enter_password(campaign.password(ROOM_AFTER_A_STORY, ROOM_AFTER_A_STORY + 1,
    ROOM_AFTER_A_STORY + 2))
work("the province map", "Right Right Left Left")
nes.press("A")
campaign.wait_for("story")
work("a story", "A A A A A A A A A A")
nes.wait(60)
monkey.play(400)

nes.reset()
title.wait()
work("the title", "Down Down Down Down Down Down")
if nes.board == "unrom" then
    return
end

title.accept("COMMAND")
pages.wait_for("gate")
work("Command's gate", "Right Left Right")
nes.press("A")
pages.wait_for("muster")
work("the skirmish page", "Right Right Right Down Right Right Down Left")
local chart = nes.pixels(16, 48, 128, 128)
nes.press("Down")
nes.press("Right")
local looks = { [chart] = true }
for _ = 1, 60 do
    nes.wait()
    looks[nes.pixels(16, 48, 128, 128)] = true
end
local count = 0
for _ in pairs(looks) do
    count = count + 1
end
-- The landmarks come and go a frame apart from the land, and may change their colours once.
nes.check.between(count, 3, 7, "the chart's looks, from one map through a blank to the next")

nes.reset()
campaign.enter_password("VVVFFF")
nes.press("B")
title.accept("COMMAND")
pages.wait_for("gate")
nes.press("A")
pages.wait_for("missions")
work("the missions' road", "Right Right Right Right")

nes.reset()
workshop.open()
work("the Workshop's list", "Left Right Left Right")
workshop.edit(1)
work("the room editor", "Select Right Right Down Right Down Down Right Select")

nes.reset()
title.accept("FRONTIER")
frontier_pages.wait_for("gate")
work("Frontier's gate", "Right Up Left Right")
nes.press("A")
frontier_pages.wait_for("match")
frontier_pages.turn("Start", "pause")
work("Frontier's map", "Right B Left Left Left Left Left B")

-- With 64 units to paint, the bars get only the end of each frame.
nes.reset()
title.choose("COMMAND", { map = title.TWO_ARMIES })
local player = commanders[1]
local gold = player:store("gold")
player:select_all_like(player:units(nes.constants.UNIT_WORKER)[1])
player:send_to(player:nearest_mine())
nes.wait_until(function() return player:store("gold") >= gold + GOLD_DUG end, 1200, "the gold")
watchdog.lag.check_none()

-- The shapes in the bar's last line, whatever their colours.
local function prompt_words()
    local shapes = {}
    for place = 0, PROMPT_TILES - 1 do
        shapes[place + 1] = ppu.readbyterange(BAR_TILES + ppu.readbyte(PROMPT + place) * 16, 16)
    end
    return table.concat(shapes)
end

-- A refusal's red comes and goes with its words, though a battle holds those back.
nes.reset()
title.choose("COMMAND", { map = title.TWO_ARMIES })
player:jump("Right")
player:point_at_cell(18, 15)
player:press("B")
player:point_at_cell(12, 11)
player:press("A")
local words, tint, retints = prompt_words(), ppu.readbyte(PROMPT_TINT), 0
nes.each_frame(function()
    local old_words, old_tint = words, tint
    words, tint = prompt_words(), ppu.readbyte(PROMPT_TINT)
    retints = retints + (tint ~= old_tint and 1 or 0)
    nes.check.that(tint == old_tint or words ~= old_words or not words:find("[^%z\255]"),
        "old words keep their colour")
end)
for _ = 1, 4 do
    nes.press("B")
    nes.wait(200)
end
nes.check.between(retints, 4, 20, "the changes of the bar's colour")
