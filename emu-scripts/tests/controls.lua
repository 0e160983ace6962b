-- Each game's pause leads to its page of controls and back, and the game goes on as it was.
-- With a folder, takes screenshots.
-- run:
-- run: --rom compo
local camera = require("lib.camera")
local nes = require("nes")
local page = require("models.command_page")
local siege = require("players.siege")
local title = require("players.title")
local watchdog = require("watchdog")

local SPRITE_TILES = 0x1000
local SPRITE_BYTES = { siege = 0x1000, command = 0x800 } -- Command's bars have the rest.

local function turn(buttons)
    nes.press(buttons)
    nes.wait(100)
end

local function shoot(name)
    if nes.arguments[1] then
        camera.shoot(name)
    end
end

-- `open` leads from play to the page, and `close` back.
local function visit(game, state, open, words, close)
    nes.wait(30)
    local sprites = ppu.readbyterange(SPRITE_TILES, SPRITE_BYTES[state])
    turn("Start")
    local before = nes.bytes(state)
    for _, buttons in ipairs(open) do
        turn(buttons)
    end
    turn("A")
    page.expect(unpack(words))
    shoot(game .. "-controls")
    turn("B")
    page.expect("Resume", "Controls")
    nes.check.that(nes.bytes(state) == before, game .. " stood still")
    for _, buttons in ipairs(close) do
        turn(buttons)
    end
    turn("Right")
    nes.check.that(nes.bytes(state) ~= before, game .. " goes on")
    nes.check.that(ppu.readbyterange(SPRITE_TILES, SPRITE_BYTES[state]) == sprites,
        game .. " has its sprites back")
end

title.choose("SIEGE")
siege.wait_for_room()
visit("siege", "siege", { "Up", "Up" }, { "Hold B", "Aim with the pad", "Select+Left", "B:Back" },
    { "B" })

if nes.board ~= "unrom" then
    nes.reset()
    title.choose("COMMAND")
    visit("command", "command", { "Select", "Up" }, { "Drag a box", "Select+Up" }, { "B" })
    nes.reset()
    title.choose("FRONTIER")
    visit("frontier", "command", { "Select", "Up" }, { "Flag a mine", "Select+Down" },
        { "B", "Start" })
end
watchdog.lag.check_none()
