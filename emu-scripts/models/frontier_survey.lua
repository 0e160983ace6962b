-- Works out from the ledger what Frontier's pause should show. Places are cells of the whole land.
local nes = require("nes")

local survey = { LEFT = 16, TOP = 32, RIGHT = 239, BOTTOM = 175, LAND = 8192 }
local K = nes.constants

local OPENED, FLAG, BUILDING = 0x29, 0x16, 0x01
local KEEP_TILE, MONUMENT_TILE = 0x11, 0x16
local BLOCK, CHUNK, SCREEN = K.MAP_SIZE, K.CHUNK_SIZE, 256

local function saved(name, index)
    return nes.read("ledger.body." .. name, index)
end

local function has_bit(byte, bit)
    return math.floor(byte / 2 ^ bit) % 2 == 1
end

-- Of a WorldCell in the saved Expedition.
function survey.place(name)
    name = "expedition." .. name
    return saved(name .. ".block_x") * BLOCK + saved(name .. ".x"),
        saved(name .. ".block_y") * BLOCK + saved(name .. ".y")
end

function survey.count(name)
    name = "expedition." .. name
    return saved(name, 0) + 100 * saved(name, 1) + 10000 * saved(name, 2)
end

function survey.cells_a_pixel()
    return 2 ^ nes.read("_scale_zoom") / 4
end

-- Returns a function from a cell to its pixel. The cartridge chooses the scale and the corner.
function survey.projection()
    local cells = survey.cells_a_pixel()
    local function along(label)
        local origin, offset = nes.read_word(label), memory.readwordsigned(nes.label(label) + 2)
        return function(cell) return offset + math.floor((cell - origin) % survey.LAND / cells) end
    end
    local across, down = along("_scale_across"), along("_scale_down")
    return function(x, y) return across(x), down(y) end
end

function survey.each_opened_cell(visit)
    local function visit_chunk(block, place, row_at)
        local left = saved("block_x", block) * BLOCK + math.floor(place / 4) * CHUNK
        local top = saved("block_y", block) * BLOCK + place % 4 * CHUNK
        for y = 0, CHUNK - 1 do
            local row = row_at(y)
            for x = 0, CHUNK - 1 do
                if has_bit(row, x) then
                    visit(left + x, top + y)
                end
            end
        end
    end
    for block = K.POOL_SIZE - saved("blocks"), K.POOL_SIZE - 1 do
        for place = 0, 15 do
            if has_bit(saved("first", block) + 256 * saved("second", block), place) then
                visit_chunk(block, place, function() return 0xFF end)
            end
        end
    end
    for entry = 0, saved("entries") - 1 do
        visit_chunk(saved("entry_block", entry), saved("entry_place", entry),
            function(y) return saved("entry_rows", entry * CHUNK + y) end)
    end
end

local function fill(set, left, top, size)
    for y = top, top + size - 1 do
        for x = left, left + size - 1 do
            set[y * SCREEN + x] = true
        end
    end
end

local function has_colour(colour, left, top, size)
    for at = 0, size * size - 1 do
        if nes.pixel(left + at % size, top + math.floor(at / size)) == colour then
            return true
        end
    end
    return false
end

-- Returns the pixels that sprites and things hide, having checked that each thing shows.
local function check_things(pixel_of)
    local sprites, hidden = {}, {}
    for at = nes.label("_oam"), nes.label("_oam") + 255, 4 do
        for _, set in ipairs({ sprites, hidden }) do
            fill(set, memory.readbyte(at + 3) - 1, memory.readbyte(at), 10)
        end
    end
    for thing = 0, saved("things") - 1 do
        local first, second = saved("first", thing), saved("second", thing)
        local kind = math.floor(first / BLOCK) + 8 * math.floor(second / BLOCK)
        local x, y = pixel_of(saved("block_x", thing) * BLOCK + first % BLOCK,
            saved("block_y", thing) * BLOCK + second % BLOCK)
        local size = math.max(2, 2 / survey.cells_a_pixel())
        if kind ~= 0 then
            nes.check.that(sprites[y * SCREEN + x]
                or has_colour(kind == K.THING_FLAG and FLAG or BUILDING, x, y, size),
                ("thing %d shows at %d,%d"):format(thing, x, y))
            fill(hidden, x, y, size)
        end
    end
    return hidden
end

-- All the opened land is on the map, and a pixel is light just if one of its cells is opened.
function survey.check_map()
    local pixel_of, lit = survey.projection(), {}
    local size = math.max(1, 1 / survey.cells_a_pixel())
    survey.each_opened_cell(function(cell_x, cell_y)
        local x, y = pixel_of(cell_x, cell_y)
        if x < survey.LEFT or x > survey.RIGHT or y < survey.TOP or y > survey.BOTTOM then
            nes.check.that(false, ("cell %d,%d is on the map"):format(cell_x, cell_y))
        end
        fill(lit, x, y, size)
    end)
    local hidden, seen = check_things(pixel_of), 0
    for y = survey.TOP, survey.BOTTOM do
        for x = survey.LEFT, survey.RIGHT do
            local at = y * SCREEN + x
            if not hidden[at] then
                if (nes.pixel(x, y) == OPENED) ~= (lit[at] or false) then
                    error(("pixel %d,%d is wrongly $%02X"):format(x, y, nes.pixel(x, y)))
                end
                seen = seen + (lit[at] and 1 or 0)
            end
        end
    end
    nes.check.that(seen > 50, "some land is in plain sight")
end

local function has_sprite(tile, x, y)
    for at = nes.label("_oam"), nes.label("_oam") + 255, 4 do
        if memory.readbyte(at + 1) == tile and memory.readbyte(at + 3) + 4 == x
            and memory.readbyte(at) + 5 == y then
            return true
        end
    end
    return false
end

-- The Keep, and every monument that stands unless they are thinned.
function survey.check_landmarks()
    local pixel_of, keep_x, keep_y = survey.projection(), survey.place("keep")
    nes.check.that(has_sprite(KEEP_TILE, pixel_of(keep_x + 1, keep_y + 1)), "the Keep shows")
    local site_x, site_y, opened = K.SITE_INSET, 3 * CHUNK + K.SITE_INSET, {}
    if saved("expedition.seed_low") % 2 == 1 then
        site_x, site_y = site_y, site_x
    end
    survey.each_opened_cell(function(x, y)
        local across, down = (x - site_x) % BLOCK, (y - site_y) % BLOCK
        if across < 2 and down < 2 and survey.cells_a_pixel() <= 2 then
            local site = (y - down) * survey.LAND + x - across
            opened[site] = (opened[site] or 0) + 1
            nes.check.that(opened[site] < 4
                or has_sprite(MONUMENT_TILE, pixel_of(x - across + 1, y - down + 1)),
                "a monument shows")
        end
    end)
end

return survey
