-- What Command's screen should show, worked out from the rules' state and the converted art and
-- not from the nametables or scroll that the cartridge set. Only the bars are read from the PPU.
local nes = require("nes")
local tiles = require("models.command_tiles")

local K = nes.constants
local WIDTH, HEIGHT, CELL, TILE, MAP_SIZE = 256, 240, 16, 8, K.MAP_SIZE
local BAR_TILES, BAR_ROW, BAR_LINES = 0x1800, 28, 16
local PIXEL_SIZE, PALETTES = 4, 0x3F00

local LAYOUTS = {
    { height = 192, view_tops = { 24 }, bar_tops = { 8, 216 } },
    { height = 96, view_tops = { 8, 120 }, bar_tops = { 104, 216 } },
}

-- By side, then by tile of the map.
local function choices_of(side)
    return setmetatable({}, {
        __index = function(known, key)
            local tile_x, tile_y = key % (2 * MAP_SIZE), math.floor(key / (2 * MAP_SIZE))
            known[key] = tiles.at(side, tile_x, tile_y)
            return known[key]
        end,
    })
end
local choices = { [0] = choices_of(0), choices_of(1) }

-- The screenshot's bytes for an NES colour, learnt from the first pixel seen in it.
local pixel_of = {}
local function learn_colours(screenshot)
    for y = 0, HEIGHT - 1 do
        for x = 0, WIDTH - 1 do
            local at = (y * WIDTH + x) * PIXEL_SIZE
            pixel_of[nes.pixel(x, y)] = screenshot:sub(at + 1, at + PIXEL_SIZE)
        end
    end
end

local drawn_rows, shown_colours = {}, nil
local function tile_row(address, palette)
    local low, high = ppu.readbyte(address), ppu.readbyte(address + TILE)
    local key = (palette * 256 + high) * 256 + low
    if not drawn_rows[key] then
        local pixels = {}
        for bit = 0, 7 do
            local value = math.floor(low / 2 ^ bit) % 2 + 2 * (math.floor(high / 2 ^ bit) % 2)
            local colour = shown_colours:byte(1 + (value == 0 and 0 or palette * 4 + value))
            if not pixel_of[colour] then
                learn_colours(nes.pixels())
            end
            if not pixel_of[colour] then
                return ("?"):rep(TILE * PIXEL_SIZE)
            end
            pixels[TILE - bit] = pixel_of[colour]
        end
        drawn_rows[key] = table.concat(pixels)
    end
    return drawn_rows[key]
end

-- The sky changes the program's copy a frame before the picture, so these are the PPU's.
local function read_colours()
    local colours = ""
    for entry = 0, K.PALETTE_HALF - 1 do
        colours = colours .. string.char(ppu.readbyte(PALETTES + entry))
    end
    if colours ~= shown_colours then
        drawn_rows, shown_colours = {}, colours
    end
end

local function sprite_covers(oam, x, y)
    for entry = 1, #oam, 4 do
        local top, left = oam:byte(entry) + 1, oam:byte(entry + 3)
        if y >= top and y < top + TILE and x >= left and x < left + TILE then
            return true
        end
    end
    return false
end

-- Whether a line of the screen shows a tile's row from `left` on, but for what sprites cover.
local function shows(line, y, left, expected, oam)
    if left >= 0 and line:sub(left * PIXEL_SIZE + 1, (left + TILE) * PIXEL_SIZE) == expected then
        return true
    end
    for x = math.max(left, 0), math.min(left + TILE, WIDTH) - 1 do
        local at, from = x * PIXEL_SIZE, (x - left) * PIXEL_SIZE
        if line:sub(at + 1, at + PIXEL_SIZE) ~= expected:sub(from + 1, from + PIXEL_SIZE)
            and not sprite_covers(oam, x, y) then
            return false
        end
    end
    return true
end

local function check_view_line(line, y, side, map_x, map_y, oam)
    for tile_x = math.floor(map_x / TILE), math.floor((map_x + WIDTH - 1) / TILE) do
        local choice = choices[side][math.floor(map_y / TILE) * 2 * MAP_SIZE + tile_x]
        local found
        for index, variant in ipairs(choice) do
            local expected = tile_row(variant.tile * 16 + map_y % TILE, variant.palette)
            if shows(line, y, tile_x * TILE - map_x, expected, oam) then
                found = index
                break
            end
        end
        if not found then
            error(("line %d does not show map pixel %d,%d of cell %d,%d"):format(y, tile_x * TILE,
                map_y, tile_x / 2, map_y / CELL))
        end
        -- The variant that matched is the likeliest on the next line.
        choice[1], choice[found] = choice[found], choice[1]
    end
end

local function check_bar_line(line, y, bar, bar_y)
    local nametable = 0x2000 + 0x400 * bar
    for column = 0, WIDTH / TILE - 1 do
        local tile = ppu.readbyte(nametable + (BAR_ROW + math.floor(bar_y / TILE)) * 32 + column)
        local attributes = ppu.readbyte(nametable + 0x3F8 + math.floor(column / 4))
        local palette = math.floor(attributes / (column % 4 < 2 and 1 or 4)) % 4
        local expected = tile_row(BAR_TILES + tile * 16 + bar_y % TILE, palette)
        if not shows(line, y, column * TILE, expected, "") then
            error(("line %d does not show line %d of bar %d at x %d"):format(y, bar_y, bar,
                column * TILE))
        end
    end
end

local shown_oam = ""
nes.on_execute("swap_bands", function()
    shown_oam = memory.readbyterange(nes.label("_oam"), 256)
end)

local picture = {}

-- After the land has changed.
function picture.forget()
    choices = { [0] = choices_of(0), choices_of(1) }
end

-- Checks the frame that has just ended, given each view's {x, y, side}. Nothing may have changed.
function picture.check(cameras, view_count)
    local layout, screenshot, checked = LAYOUTS[view_count], nes.pixels(), {}
    read_colours()
    local function line(y)
        checked[y] = true
        return screenshot:sub(y * WIDTH * PIXEL_SIZE + 1, (y + 1) * WIDTH * PIXEL_SIZE)
    end
    for view, top in ipairs(layout.view_tops) do
        for y = top, top + layout.height - 1 do
            local camera = cameras[view]
            check_view_line(line(y), y, camera.side, camera.x, camera.y + y - top, shown_oam)
        end
    end
    for bar, top in ipairs(layout.bar_tops) do
        for y = top, top + BAR_LINES - 1 do
            check_bar_line(line(y), y, bar - 1, y - top)
        end
    end
    for y = 0, HEIGHT - 1 do
        if not checked[y] and line(y) ~= pixel_of[nes.read("_palette")]:rep(WIDTH) then
            error(("line %d of the margin is not plain"):format(y))
        end
    end
end

return picture
