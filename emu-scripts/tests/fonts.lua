-- run:
-- run: --rom compo
-- The Options page changes font at once, and each game is then drawn in it, clear of the lines that
-- televisions crop. No font lets a reader take one letter for another.
local model = require("models.text")
local nes = require("nes")
local options = require("players.options")
local page = require("models.command_page")
local state = require("lib.state")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.glyphs")

local CROPPED, WIDTH, HEIGHT, PIXEL_SIZE = 8, 256, 240, 4

local function drawing(font, character)
    return table.concat(model.glyphs[font][character], "\n")
end

for _, font in pairs(model.FONTS) do
    for _, likes in ipairs({ "MWHN", "mwhn", "0O", "0o", "5S", "5s", "1Il" }) do
        local seen = {}
        for character in likes:gmatch(".") do
            nes.check.that(not seen[drawing(font, character)],
                ("%s differ in %s"):format(likes, font))
            seen[drawing(font, character)] = true
        end
    end
    for letter in ("abcdefghijklmnopqrstuvwxyz"):gmatch(".") do
        nes.check.equal(drawing(font, letter) == drawing(font, letter:upper()), font == "house",
            ("whether %s is a capital in %s"):format(letter, font))
    end
end

-- A split picture shows its rows where it likes, so there the margins must be blank.
local is_split = false
nes.on_execute("_text_place", function()
    local row = math.floor(memory.readword(state.read_word("sp") + 1) % 0x400 / 32)
    nes.check.that(is_split or row >= 1 and row <= 28, "text in tile row " .. row)
end)

local function check_margins(what)
    for _, top in ipairs({ 0, HEIGHT - CROPPED }) do
        local pixels = nes.pixels(0, top, WIDTH, CROPPED)
        nes.check.that(pixels == pixels:sub(1, PIXEL_SIZE):rep(WIDTH * CROPPED),
            ("%s has nothing in the lines from %d"):format(what, top))
    end
end

local function visit_split_screens()
    is_split = true
    title.open_mission(1)
    nes.wait(200)
    check_margins("a briefing")
    require("players.briefing").pass()
    nes.wait(60)
    check_margins("a match")
    is_split = false
end

-- Without a battery, reset forgets the font.
for _, font in ipairs({ "wide", "mixed", "capitals" }) do
    options.open()
    options.change({ font = font })
    page.expect("Font " .. font, "Screen shake")
    options.close()
    page.expect("Siege", "Options")
    title.choose("SIEGE")
    nes.wait(60)
    page.expect("First Cut", "A:Jump")
    nes.press("Start")
    nes.wait(60)
    page.expect("Room 1: First Cut", "Resume")
    nes.reset()
    if nes.board ~= "unrom" then
        visit_split_screens()
        nes.reset()
    end
end
watchdog.lag.check_none()
