-- Reads the fog back from the nametables while it lifts, and counts the frames that are not whole.
local nes = require("nes")
local sprites = require("models.command_sprites")
local tiles = require("models.command_tiles")
local view = require("models.command_view")

local TILE = 8
local FRAMES_TO_LIFT = 16

-- In a `cut` frame, land meets black with no edge of cloud between them.
local fog = { lifting = 0, cut = 0, unit_on_black = 0 }

local function fog_at(place, x, y)
    return tiles.FOG[view.tile_at(place, x, y)] or false
end

local function is_cut(one, other, way, is_between_cells)
    return not one ~= not other and not (is_between_cells and (one or other)[way])
end

local function has_cut(place)
    local left, top, above = math.floor(place.x / TILE), math.floor(place.y / TILE), {}
    for y = top, (place.y + place.height - 1) / TILE do
        for x = left, (place.x + view.WIDTH - 1) / TILE do
            local here = fog_at(place, x, y)
            if x > left and is_cut(above[x - 1], here, "across", x % 2 == 0)
                or y > top and is_cut(above[x], here, "down", y % 2 == 0) then
                return true
            end
            above[x] = here
        end
    end
    return false
end

local function has_unit_on_black(place, units)
    for _, unit in ipairs(units) do
        local line = unit.y - place.first_line
        if line >= 0 and line < place.height and fog_at(place,
            math.floor((place.x + unit.x) / TILE), math.floor((place.y + line) / TILE)) then
            return true
        end
    end
    return false
end

-- From now on. The match must not be paused.
function fog.watch()
    local seen, frames_left, decided = nes.bytes("command.fog.seen"), 0, nil
    nes.on_execute("_frame_submit", function()
        local seen_before = seen
        seen = nes.bytes("command.fog.seen")
        frames_left = seen ~= seen_before and FRAMES_TO_LIFT or frames_left - 1
        decided = frames_left > 0 and { views = view.all(), units = sprites.units() }
    end)
    -- The vertical blank has sent that frame's tiles by now.
    nes.on_execute("start_bands", function()
        for _, place in ipairs(decided and decided.views or {}) do
            fog.lifting = fog.lifting + 1
            fog.cut = fog.cut + (has_cut(place) and 1 or 0)
            fog.unit_on_black = fog.unit_on_black
                + (has_unit_on_black(place, decided.units) and 1 or 0)
        end
        decided = nil
    end)
end

return fog
