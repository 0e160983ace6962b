-- Which units each of Command's views should show, and which of them the PPU really draws.
local nes = require("nes")
local tiles = require("models.command_tiles")
local view = require("models.command_view")

local K = nes.constants
local sprites = {}

local SIZE, A_LINE, ENTRY = 8, 8, 4
local LAST_LINE = 239
local UNIT_TILES = 0x40 -- those below are units' poses

-- The sprites that have a place among the eight on most of their lines, as {x, y, tile, palette}.
-- Also how many want each line, and whether OAM has room for more.
local function drawn()
    local oam, on_line, found = memory.readbyterange(nes.label("_oam"), 256), {}, {}
    local has_room = oam:byte(#oam - ENTRY + 1) >= LAST_LINE
    for entry = 1, #oam, ENTRY do
        local y, tile, flags, x = oam:byte(entry, entry + ENTRY - 1)
        local lines_shown = 0
        for line = y + 1, y + SIZE do
            on_line[line] = (on_line[line] or 0) + 1
            lines_shown = lines_shown + (on_line[line] <= A_LINE and 1 or 0)
        end
        if lines_shown > SIZE / 2 then
            found[#found + 1] = { x = x, y = y + 1, tile = tile, palette = flags % 4 }
        end
    end
    return found, on_line, has_room
end

-- Whether a view has a sprite of this tile, and of this palette if one is given.
function sprites.shows(place, tile, palette)
    for _, sprite in ipairs((drawn())) do
        local line = sprite.y + SIZE / 2 - place.first_line
        if line >= 0 and line < place.height and sprite.tile == tile
            and sprite.palette == (palette or sprite.palette) then
            return true
        end
    end
    return false
end

-- The middle of each unit's sprite, as {x, y} on the screen.
function sprites.units()
    local found = {}
    for _, sprite in ipairs((drawn())) do
        if sprite.tile < UNIT_TILES then
            found[#found + 1] = { x = sprite.x + SIZE / 2, y = sprite.y + SIZE / 2 }
        end
    end
    return found
end

-- The first frame of any mark that answers an order.
function sprites.has_answer(place)
    return sprites.shows(place, K.TILE_RING) or sprites.shows(place, K.TILE_CROSS)
        or sprites.shows(place, K.TILE_BLAST + 2)
end

-- The places of the quarter that went first in this frame, drawn or not.
local leading = {}
nes.on_execute("paint_waiting", function()
    local oam = memory.readbyterange(nes.label("_oam"), memory.getregister("y"))
    leading = {}
    for entry = 1, #oam, ENTRY do
        local y, tile, _, x = oam:byte(entry, entry + ENTRY - 1)
        leading[x * 256 + y + 1] = tile < UNIT_TILES
    end
end)

local function survey_view(place, has_unit, has_room_at)
    local kinds, flags = nes.bytes("command.pieces.kind"), nes.bytes("command.units.flags")
    local xs, ys = nes.bytes("command.pieces.x"), nes.bytes("command.pieces.y")
    local units, is_taken = {}, {}
    for unit = 0, K.MAX_UNITS - 1 do
        local kind, paces_x, paces_y = kinds:byte(unit + 1), xs:byte(unit + 1), ys:byte(unit + 1)
        local x = paces_x * K.PIXELS_PER_PACE - SIZE / 2 - place.x
        local y = paces_y * K.PIXELS_PER_PACE - SIZE / 2 - place.y
        if kind ~= 0 and math.min(x, y, view.WIDTH - SIZE - x, place.height - SIZE - y) >= 0 then
            local spot = x * 256 + place.first_line + y
            local cell_x = math.floor(paces_x / K.PACES_PER_CELL)
            local cell_y = math.floor(paces_y / K.PACES_PER_CELL)
            local is_due = (flags:byte(unit + 1) < K.UNIT_INSIDE or kind == K.UNIT_CENTIPEDE)
                and (math.floor(unit / K.UNITS_PER_SIDE) == place.side
                    or tiles.in_sight(place.side, cell_x, cell_y)
                    and (has_unit[spot] or not view.is_veiled(place, cell_x, cell_y)))
            units[unit] = { spot = spot, is_drawn = has_unit[spot], is_due = is_due }
            units[unit].is_crowded_out = leading[spot] and not has_unit[spot]
            units[unit].is_left_out = is_due and not has_unit[spot]
                and has_room_at(place.first_line + y)
            is_taken[spot] = is_taken[spot] or is_due
        end
    end
    for _, state in pairs(units) do
        state.is_covered = is_taken[state.spot]
    end
    return units
end

-- Call it as a frame is handed over. Gives each view's table, by unit, of those wholly within it.
-- One `is_due` if it is out of doors and the view's own or in sight on land that is drawn,
-- `is_drawn` if a unit's sprite is at its place, and `is_covered` if one that is due has that
-- place. It `is_crowded_out` if its quarter went first and still filled its lines before it, and
-- `is_left_out` if it is due and not drawn though OAM and its lines have room.
function sprites.survey()
    local has_unit, surveys = {}, {}
    local shown, on_line, has_room = drawn()
    local function has_room_at(top)
        for line = top, top + SIZE - 1 do
            if (on_line[line] or 0) >= A_LINE then
                return false
            end
        end
        return has_room
    end
    for _, sprite in ipairs(shown) do
        if sprite.tile < UNIT_TILES then
            has_unit[sprite.x * 256 + sprite.y] = true
        end
    end
    for number, place in ipairs(view.all()) do
        surveys[number] = survey_view(place, has_unit, has_room_at)
    end
    return surveys
end

return sprites
