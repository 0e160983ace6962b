-- run: --pack tests/maps/longest.map
-- run: --pack tests/maps/longest.map --region pal
-- Winds the longest briefing both ways, holding every frame to the text. A packed map brings it.
local briefing = require("players.briefing")
local files = require("lib.files")
local model = require("models.briefing")
local nes = require("nes")
local pages = require("players.command_pages")
local watchdog = require("watchdog")
require("watchdog.text").may_condense = true -- Its lines are as full as they can be.

local STRIDE, JOGS = 2, 60

pages.wait_for("match")
briefing.reread()
briefing.settle()
nes.check.equal(model.heading(), "TWENTY LETTERS WIDE!", "the heading, with no password")
nes.check.equal(model.orders(), "MUSTER 32 TANKS AT THE FLAGS IN 60:00. A TANK MUST LIVE",
    "the orders")

local drums = files.read(require("lib.options").build .. "/chr/pictures/briefing.chr")
nes.check.that(ppu.readbyterange(0, #drums) == drums, "the tape leaves the drums' tiles alone")

local tape, wound = model.tape(briefing.path()), 0
nes.each_frame(function()
    if not tape.shows(wound) then
        wound = wound + (tape.shows(wound + STRIDE) and STRIDE or -STRIDE)
        nes.check.that(tape.shows(wound), "the words are whole, and move by one stride at most")
    end
end)

local function wind(button, to)
    nes.hold(button)
    nes.wait_until(function() return wound == to end, 600, "the tape to wind " .. button)
    nes.wait(60)
    nes.release()
    nes.check.equal(wound, to, "where the tape stops")
end

wind("Down", (tape.rows - model.WINDOW_ROWS) * 8)
nes.check.equal(model.prompt(), "UP/DOWN:READ A:DONE B:BACK", "the prompt at the end")

-- Changes of mind in mid-wind.
for _ = 1, JOGS do
    nes.press(math.random(3) == 1 and "Down" or "Up")
    nes.wait(math.random(0, 6))
end
wind("Up", 0)
nes.check.equal(model.marked_rows(), "0", "the mark")
nes.check.equal(model.prompt(), "UP/DOWN:READ A:NEXT B:BACK", "the prompt at the start")

watchdog.lag.check_none()
