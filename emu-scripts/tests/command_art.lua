-- The opening views of Command and Frontier are rich in tiles, and some of those move. So is every
-- view of a map, once it is explored, and most pairs of split views. Spells can be seen.
-- run:
-- run: -- missions
local commanders = require("players.commander")
local events = require("lib.command_events")
local tile_count = require("lib.tile_count")
local nes = require("nes")
local pages = require("players.command_pages")
local sprites = require("models.command_sprites")
local survey = require("models.command_survey")
local title = require("players.title")
local view = require("models.command_view")

local K = nes.constants
local FEWEST_TILES, TILE_BYTES, CELL = 90, 16, 16
local CURSOR_COLUMN, CURSOR_ROW = 11, 8 -- in a view that it is pushing along
local RICH_PAIRS, SCROLL_FRAMES = 0.8, 60
local MISSIONS, MISSION_WITHOUT_FOG = 20, 13

-- Every tile in the first view.
local function land()
    local place, tiles = view.all()[1], {}
    for y = math.ceil(place.y / 8), (place.y + place.height) / 8 - 1 do
        for x = math.ceil(place.x / 8), (place.x + view.WIDTH) / 8 - 1 do
            tiles[#tiles + 1] = view.tile_at(place, x, y)
        end
    end
    return tiles
end

local function pixels_of(tiles)
    local pixels = {}
    for index, tile in ipairs(tiles) do
        pixels[index] = ppu.readbyterange(tile * TILE_BYTES, TILE_BYTES)
    end
    return table.concat(pixels)
end

local function look_at(name)
    nes.wait(20)
    local count, tiles = tile_count.on_screen(), land()
    print(("%s: %d tiles"):format(name, count))
    nes.check.between(count, FEWEST_TILES, 256, name .. "'s distinct tiles")
    local before = pixels_of(tiles)
    nes.wait_until(function() return pixels_of(tiles) ~= before end, 60, name .. " to move")
end

local function look_all_over(name)
    nes.check.equal(survey.count(view.all()), tile_count.on_screen(), "the survey of " .. name)
    local fewest, x, y = survey.barest()
    local place = ("%s from %g,%g"):format(name, x, y)
    print(("%s: %d tiles"):format(place, fewest))
    nes.check.between(fewest, FEWEST_TILES, 256, "the distinct tiles of " .. place)
    return x, y
end

-- Scrolls to the view from a cell, as nearly as the cursor steers it.
local function visit(name, x, y)
    commanders[1]:point_at_cell(x + CURSOR_COLUMN, y + CURSOR_ROW)
    nes.release(1)
    nes.wait(20)
    local place, count = view.all()[1], tile_count.on_screen()
    nes.check.between(place.x / CELL, x - 1, x + 1, "the view's column")
    nes.check.equal(survey.count({ place }), count, "the survey of " .. name .. ", scrolled")
    nes.check.between(count, FEWEST_TILES, 256, name .. "'s distinct tiles, scrolled")
end

-- Two players who look at the same land share a half view's tiles, so not every pair has enough.
local function look_all_over_split(name)
    for pad, way in ipairs({ "Down+Right", "Up+Left" }) do
        nes.press(way, SCROLL_FRAMES, pad)
    end
    nes.wait(20)
    nes.check.equal(survey.count(view.all()), tile_count.on_screen(), "the survey of " .. name)
    local counts, rich = survey.split(), 0
    for _, count in ipairs(counts) do
        rich = rich + (count >= FEWEST_TILES and 1 or 0)
    end
    print(("%s, scrolled: %d tiles at least, %d in the median, and enough in %d%%"):format(name,
        counts[1], counts[math.ceil(#counts / 2)], 100 * rich / #counts))
    nes.check.between(rich / #counts, RICH_PAIRS, 1, "the share of rich views in " .. name)
end

local function look_at_mission(mission)
    local name = "mission " .. mission
    title.choose_mission(mission)
    look_at(name)
    local x, y = look_all_over(name)
    if mission == MISSION_WITHOUT_FOG then
        visit(name, x, y)
    elseif mission == 1 then -- its far bank, which is still in fog
        visit(name, nes.read("command.level.width") - view.WIDTH / CELL, 1)
    end
    nes.reset()
end

if nes.arguments[1] == "missions" then
    for mission = 1, MISSIONS do
        look_at_mission(mission)
    end
    return
end

look_at_mission(1)
look_at_mission(MISSION_WITHOUT_FOG)
for _, path in ipairs(pages.skirmishes) do
    local map = pages.name_of(path)
    title.choose("COMMAND", { map = map })
    look_at(map)
    look_all_over(map)
    nes.reset()
    title.choose("COMMAND FOR TWO", { map = map })
    look_at(map .. " in versus")
    look_all_over_split(map .. " in versus")
    nes.reset()
    title.choose("COMMAND FOR TWO", { map = map, seats = K.SEATS_ALLIES })
    look_at(map .. " for allies")
    nes.reset()
end
for _, seed in ipairs({ 7, 1868, 0x3FA0 }) do
    title.choose("FRONTIER", { seed = seed })
    look_at("the land of seed " .. seed)
    nes.reset()
end

-- A spell is in plain view, though a battle's sparks compete for the sprites.
local player = commanders[1]
title.choose("COMMAND", { map = title.TWO_ARMIES })
player:jump("Right")
player:point_at_cell(18, 15)
player:press("B")
events.await(K.COMMAND_EVENT_STRIKE, 600)
for _, spell in ipairs({ "SPORES", "MIASMA" }) do
    local tile, frames = spell == "SPORES" and K.TILE_SPORES or K.TILE_CLOUD + 1, 0
    local casts = events.seen[K.COMMAND_EVENT_CAST]
    player:put(K.ITEM_CAST + K["SPELL_" .. spell], 20, 16)
    nes.wait_until(function() return events.seen[K.COMMAND_EVENT_CAST] > casts end, 600, spell)
    for _ = 1, 100 do
        nes.wait()
        frames = frames + (sprites.shows(view.all()[1], tile) and 1 or 0)
    end
    print(("%s: %d frames"):format(spell, frames))
    nes.check.between(frames, 40, 100, "the frames that show " .. spell)
end
