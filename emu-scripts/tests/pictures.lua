-- The title, each fortress and Siege's ending are full pictures, and each has something that moves.
-- run:
-- run: --rom compo
local tile_count = require("lib.tile_count")
local campaign = require("players.campaign")
local files = require("lib.files")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")
local watchdog = require("watchdog")

local FEWEST_TILES, TILE_BYTES = 180, 16
local SKY, WATER = { 0, 8, 256, 96 }, { 0, 168, 256, 8 } -- No sprite is drawn over the water.
local HAS_WATER = { river = true, cliff = true, castle = true, iron = true }
local FORTRESSES = { "river", "cliff", "castle", "temple", "iron" }

-- Text takes the last of the 256 tiles, so it would spoil the end of a picture that had too many.
local function check_whole(name)
    local stem = name == "title" and name or "story_" .. name
    local tiles = files.read(("%s/chr/pictures/%s.chr"):format(nes.build, stem))
    nes.check.that(ppu.readbyterange(#tiles - TILE_BYTES, TILE_BYTES) == tiles:sub(-TILE_BYTES),
        "the text leaves the last tile alone: " .. name)
end

local function check_picture(name)
    check_whole(name)
    local count = tile_count.on_screen()
    print(("%s: %d tiles"):format(name, count))
    nes.check.between(count, FEWEST_TILES, 256, "distinct tiles of the " .. name .. " picture")
    local sky, water = nes.pixels(unpack(SKY)), nes.pixels(unpack(WATER))
    nes.wait(30)
    nes.check.that(nes.pixels(unpack(SKY)) ~= sky, "the sky moves: " .. name)
    if HAS_WATER[name] then
        nes.check.that(nes.pixels(unpack(WATER)) ~= water, "the water moves: " .. name)
    end
end

title.wait()
check_picture("title")
if nes.board == "unrom" then
    return
end

title.accept("SIEGE")
campaign.wait_for("story")
check_picture(FORTRESSES[1])

local rooms_each = #nes.rooms / #FORTRESSES
for fortress = 2, #FORTRESSES do
    local room = (fortress - 1) * rooms_each + 1
    nes.reset()
    campaign.enter_password(campaign.password(room, room + 1, room + 2))
    nes.press("A")
    campaign.wait_for("story")
    check_picture(FORTRESSES[fortress])
    nes.press("A") -- all the words at once, beside the water's tiles
    nes.wait(10)
    nes.press("A")
    nes.wait(10)
end

nes.reset()
campaign.go_to_room(#nes.rooms)
siege.win_room()
campaign.wait_for("story")
nes.press("Start")
nes.wait_until(function() return not campaign.is_on("story") end, 60, "the fall to be skipped")
campaign.wait_for("story")
check_picture("ending")
watchdog.lag.check_none()
