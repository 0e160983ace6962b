-- Once required, fails the run if a line's tiles, once sent, differ from the model's by a pixel.
local console = require("lib.console")
local hooks = require("lib.hooks")
local model = require("models.text")
local nes = require("nes")
local state = require("lib.state")
local text = require("watchdog.text")

local glyphs = { tiles_checked = 0 }

local TILE_BYTES, TILE_PIXELS, QUEUE_FRAMES = 16, 8, 3

local awaited = {} -- by a tile's address

local function forget(address, tiles)
    for tile = 0, tiles - 1 do
        awaited[address + tile * TILE_BYTES] = nil
    end
end

local pictures = setmetatable({}, { __mode = "v" })

text.on_send(function(words, address, is_whole)
    forget(address, #words / 2)
    if is_whole then
        local font = model.font()
        local picture = pictures[font .. words] or model.picture(words, font)
        pictures[font .. words] = picture
        for tile = 0, #words / 2 - 1 do
            awaited[address + tile * TILE_BYTES] = { words = words, picture = picture, tile = tile,
                frames = QUEUE_FRAMES }
        end
    end
end)

-- A page gives the tiles that a line did not need to whatever it draws next.
hooks.on_execute("_text_tiles", function()
    local address = memory.readword(state.read_word("_text_line"))
    for _, plane in ipairs({ address, bit.bxor(address, TILE_BYTES / 2) }) do
        forget(plane, memory.readbyte(nes.label("text_columns")) / 2)
    end
end)
for _, label in ipairs({ "_fade_out", "_fade_out_quickly", "reset" }) do
    hooks.on_execute(label, function() awaited = {} end)
end

local function check(address, wanted)
    for y, row in ipairs(wanted.picture) do
        local bits = row:sub(wanted.tile * TILE_PIXELS + 1, (wanted.tile + 1) * TILE_PIXELS)
        if ppu.readbyte(address + y) ~= tonumber(bits:gsub("%.", "0"):gsub("#", "1"), 2) then
            error(("tile %d of '%s' is wrong in row %d"):format(wanted.tile, wanted.words, y), 0)
        end
    end
    glyphs.tiles_checked = glyphs.tiles_checked + 1
end

nes.each_frame(function()
    if not console.picture_on then
        return -- The queue waits until it is full.
    end
    for address, wanted in pairs(awaited) do
        wanted.frames = wanted.frames - 1
        if wanted.frames == 0 then
            awaited[address] = nil
            check(address, wanted)
        end
    end
end)

return glyphs
