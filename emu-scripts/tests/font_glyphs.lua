-- run: --font capitals --campaign tests/maps/campaign/glyphs.map
-- run: --font mixed --campaign tests/maps/campaign/glyphs.map
-- run: --font wide --campaign tests/maps/campaign/glyphs.map
-- A briefing shows every glyph, each as its sheet has it. Its last word is too long for the wide
-- font, and is condensed but whole.
local briefing = require("models.briefing")
local model = require("models.text")
local nes = require("nes")
local options = require("lib.options")
local pages = require("players.command_pages")
local text = require("watchdog.text")
local title = require("players.title")

local SHEETS = { capitals = "house", mixed = "lower", wide = "wide" }

text.may_condense = true
local shown = ""
text.on_send(function(words) shown = shown .. words end)

title.accept("COMMAND")
pages.pass_gate("CAMPAIGN")
nes.wait(100)
nes.press("A")
nes.wait(100)

nes.check.equal(model.font(), SHEETS[options.font], "the font")
nes.check.that(briefing.tape("tests/maps/campaign/glyphs.briefing").shows(0), "the picture")
for code = 32, 126 do
    nes.check.that(shown:find(string.char(code), 1, true), "glyph " .. code .. " is shown")
end
local condensed = next(text.condensed)
nes.check.equal(condensed, ("M"):rep(40) .. "  ", "the condensed line")
nes.check.equal(next(text.condensed, condensed), nil, "any other")
