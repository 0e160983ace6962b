-- run: --font capitals --pack tests/rooms/glyphs/signs.room --pack tests/rooms/glyphs/letters.room
-- run: --font mixed --pack tests/rooms/glyphs/signs.room --pack tests/rooms/glyphs/letters.room
-- run: --font wide --pack tests/rooms/glyphs/signs.room --pack tests/rooms/glyphs/letters.room
-- run: --font wide --pack tests/rooms/glyphs/condensed.room -- condensed
-- Hints show every glyph, and watchdog.glyphs holds them to their sheet. A name of twenty Ws and
-- one phrase of its hint are too long for the wide font, and are condensed but whole.
local model = require("models.text")
local nes = require("nes")
local page = require("models.command_page")
local text = require("watchdog.text")

local ASKED = { capitals = "house", mixed = "lower", wide = "wide" }

text.may_condense = nes.arguments[1] == "condensed"

local shown = ""
text.on_send(function(words, _, is_whole) shown = shown .. (is_whole and words or "") end)

local function wait_for(words)
    nes.wait_until(function() return shown:find(words, 1, true) end, 600, "the room " .. words)
    nes.wait(90)
end

if text.may_condense then
    wait_for("Fits")
    local count = 0
    for _ in pairs(text.condensed) do
        count = count + 1
    end
    nes.check.equal(count, 2, "condensed lines")
    page.expect("Fits", "and so does this")
else
    wait_for("Signs")
    nes.press("Right", 60)
    nes.wait(120)
    nes.press("A")
    wait_for("Letters")
    for code = 32, 126 do
        nes.check.that(shown:find(string.char(code), 1, true), "glyph " .. code .. " was shown")
    end
end
nes.check.equal(model.font(), ASKED[require("lib.options").font], "the font")
nes.check.that(require("watchdog.glyphs").tiles_checked >= 58, "the whole bar was checked")
