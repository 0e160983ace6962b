-- run: --pack tests/maps/longest.map
-- run: --pack tests/maps/longest.map --region pal
-- Winds the longest briefing both ways, holding every frame to the text. A packed map brings it.
local briefing = require("players.briefing")
local model = require("models.briefing")
local nes = require("nes")
local pages = require("players.command_pages")
local watchdog = require("watchdog")
require("watchdog.text")

local STRIDE, JOGS = 2, 60

pages.wait_for("briefing")
briefing.settle()
nes.check.equal(model.heading(), "TWENTY LETTERS WIDE!", "the heading, with no password")
nes.check.equal(model.orders(), "MUSTER 32 TANKS AT THE FLAGS IN 60:00. KEEP A STEAM TANK SAFE",
    "the orders")

local drums = require("lib.files").read(require("lib.options").build .. "/chr/pictures/briefing.chr")
nes.check.that(ppu.readbyterange(0, #drums) == drums, "the tape leaves the drums' tiles alone")

local tape, wound, is_watching = model.tape(briefing.path()), 0, true
nes.each_frame(function()
    if is_watching and not tape.shows(wound) then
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
nes.check.equal(model.prompt(), "UP/DOWN:READ A:BEGIN START:BEGIN B:BACK", "the prompt at the end")

-- Changes of mind in mid-wind.
for _ = 1, JOGS do
    nes.press(math.random(3) == 1 and "Down" or "Up")
    nes.wait(math.random(0, 6))
end
wind("Up", 0)
nes.check.equal(model.marked_rows(), "0", "the mark")
nes.check.equal(model.prompt(), "UP/DOWN:READ A:NEXT START:BEGIN B:BACK", "the prompt at the start")

-- A alone reads it all, and then begins.
for _ = 2, #tape.speeches do
    nes.press("A")
end
nes.check.that(pages.is_on("briefing"), "the page stays for the last speech")
briefing.settle()
is_watching = false
nes.press("A")
pages.wait_for("match")
watchdog.lag.check_none()
