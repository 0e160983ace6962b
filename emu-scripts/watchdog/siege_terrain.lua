-- Once required, fails the run if a frame of Siege's room, in play or on the easel, is half drawn:
-- it must be the picture of one room, each column of which the rules have held, with every edge and
-- shadow in its place. At night no light may fall on the backdrop, and every other cell keeps its
-- light or takes the newest.
local hooks = require("lib.hooks")
local model = require("models.siege_picture")
local nes = require("nes")
local view = require("lib.siege_view")

-- The columns painted, and the frames that they and the light waited, counting both ends. A still
-- frame kept the last one's sprites to make time for a column.
local terrain = {
    columns = 0, waited = 0, longest_wait = 0, longest_light_wait = 0, still_frames = 0,
}

local C = nes.constants
local COLUMNS, ROWS, HOLLOW = view.COLUMNS, view.ROWS, 0x20
local LONGEST_WAIT, MOST_STILL_FRAMES = 18, 8

local painted, touched_at = {}, {}
local handed_over, last_shown, last_seen
local is_new, has_relit = false, false

local function read_column(x)
    local cells, sketch = nes.bytes("siege.room.cells"), nes.label("_sketch")
    local flash_top, flash_bottom = nes.read("_roofs_flash_top"), nes.read("_roofs_flash_bottom")
    local column = { kinds = {}, hollow = {}, flashing = {}, roof = nes.read("_roofs", x) }
    for y = 0, ROWS - 1 do
        local cell = y * COLUMNS + x
        local kind = bit.band(cells:byte(cell + 1), C.SIEGE_KIND_MASK)
        local is_open_exit = kind == C.CELL_EXIT and nes.read("siege.exit_open") ~= 0
        column.kinds[y] = is_open_exit and model.OPEN_EXIT or kind
        column.hollow[y] = bit.band(memory.readbyte(sketch + cell), HOLLOW) ~= 0
        column.flashing[y] = flash_top % COLUMNS == x and cell >= flash_top and cell < flash_bottom
    end
    return column
end

-- While the rules renew the planes, some are old and some new.
local function darkness_at(light, x, y)
    local function holds(plane)
        local byte = light:byte(plane * C.SIEGE_PLANE_BYTES + y * 2 + math.floor(x / 8) + 1)
        return bit.band(bit.rshift(byte, 7 - x % 8), 1) == 1
    end
    local level = holds(1) and (holds(2) and 3 or 2) or (holds(0) or holds(2)) and 1 or 0
    return C.SIEGE_BRIGHTEST - level
end

-- A column's picture is worked out again only when it or a neighbour has changed.
local function cells_of(room, x)
    local column = room[x]
    if not column.cells or column.left ~= room[x - 1] or column.right ~= room[x + 1] then
        column.left, column.right, column.cells = room[x - 1], room[x + 1], {}
        for y = 0, ROWS - 1 do
            local tiles, group, is_far = model.cell(room, x, y)
            column.cells[y] = { tiles = string.char(unpack(tiles)), group = group, is_far = is_far }
        end
    end
    return column.cells
end

local function is_lit_rightly(room, cell, x, y, group)
    if cell.is_far then
        return group == C.SIEGE_BRIGHTEST
    elseif group == darkness_at(room.light, x, y) then
        return true
    end
    local old = last_shown and y >= last_shown.first_row and cells_of(last_shown, x)[y]
    return not room.has_relit and not (old and old.is_far)
        and group == select(2, view.cell_in(last_seen, x, y))
end

local function check_frame(room, seen)
    for x = 0, COLUMNS - 1 do
        local cells = cells_of(room, x)
        for y = room.first_row, ROWS - 1 do
            local tiles, group = view.cell_in(seen, x, y)
            local is_right = group == cells[y].group
            if room.sky == C.SKY_NIGHT then
                is_right = is_lit_rightly(room, cells[y], x, y, group)
            end
            if tiles ~= cells[y].tiles or not is_right then
                hooks.fail("cell %d,%d shows %s, and should not", x, y, view.cell(x, y))
            end
        end
    end
end

-- Nil until every column has been painted.
local function room_to_show()
    local room = {
        sky = nes.read("siege.room.sky"), theme = nes.read("siege.room.theme"),
        light = nes.bytes("siege.light"), first_row = nes.read("_column_first_row"),
        is_new = is_new, has_relit = has_relit,
    }
    for x = 0, COLUMNS - 1 do
        if not painted[x] then
            return nil
        end
        room[x] = painted[x]
    end
    return room
end

local function is_dark()
    return nes.read("_palette_brightness") == 0
end

for _, label in ipairs({ "_shelf_load", "_pause_show", "_fortress_load" }) do
    nes.on_execute(label, function() handed_over = nil end)
end
for _, label in ipairs({ "_terrain_survey", "_pause_show" }) do
    nes.on_execute(label, function() painted, touched_at = {}, {} end)
end

nes.on_execute("_terrain_touch", function()
    local x = memory.getregister("a") % COLUMNS
    touched_at[x] = touched_at[x] or nes.frame()
end)

local function column_in_hand()
    return nes.read("_sketch_column")
end

local followed
nes.on_call("_roofs_follow", column_in_hand, function(x) followed = read_column(x) end)

nes.on_call("_column_paint", column_in_hand, function(x)
    if memory.getregister("a") == 0 then
        return
    end
    painted[x], is_new = followed, true
    if is_dark() then
        handed_over = nil
    elseif touched_at[x] then
        local waited = nes.frame() - touched_at[x] + 1
        terrain.columns, terrain.waited = terrain.columns + 1, terrain.waited + waited
        terrain.longest_wait = math.max(terrain.longest_wait, waited)
    end
    touched_at[x] = nil
end)

-- The picture unit now holds what the last frame handed over.
nes.on_execute("_scene_end_frame", function()
    local seen = view.memory()
    if handed_over and not is_dark() and (handed_over.is_new or seen.all ~= last_seen.all) then
        check_frame(handed_over, seen)
    end
    last_shown, last_seen, handed_over = handed_over, seen, room_to_show()
    is_new, has_relit = false, false
end)

-- From the first pass of light that has not been shown, to a frame that sends both halves.
local lit_at, relights
nes.on_execute("_sky_follow_light", function()
    local is_night = nes.read("siege.room.sky") == C.SKY_NIGHT
    lit_at = lit_at or is_night and relights ~= nes.read("siege.relights") and nes.frame()
end)
nes.on_execute("_darkness_queue_half", function()
    if memory.getregister("a") == 1 then
        local waited = lit_at and not is_dark() and nes.frame() - lit_at + 1 or 0
        terrain.longest_light_wait = math.max(terrain.longest_light_wait, waited)
        lit_at, relights, has_relit = nil, nes.read("siege.relights"), true
    end
end)

local has_figures, has_fire
nes.on_execute("_figures_draw", function() has_figures = true end)
nes.on_execute("_particles_draw_large", function() has_fire = true end)
nes.on_call("_scene_show_frame", function()
    has_figures, has_fire = false, false
    return true
end, function()
    terrain.still_frames = terrain.still_frames + (has_figures and 0 or 1)
    if has_figures ~= has_fire then
        hooks.fail("fire and smoke are left out of a frame")
    end
end)

function terrain.check_prompt()
    nes.check.between(terrain.longest_wait, 1, LONGEST_WAIT, "the frames until a change shows")
    nes.check.between(terrain.longest_light_wait, 1, LONGEST_WAIT, "the frames until light shows")
    nes.check.between(terrain.still_frames, 0, MOST_STILL_FRAMES, "the frames with old sprites")
end

return terrain
