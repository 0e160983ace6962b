-- Works the Workshop's map editor by pad. Cells count from 0.
--
-- An item is named as level text would: a letter of the grid, or a side and a kind, as "2 tank".
local commanders = require("players.commander")
local nes = require("nes")
local pages = require("players.command_pages")
local view = require("models.command_view")
local workshop = require("players.workshop")

local K = nes.constants
local editor = {}

local TERRAIN = ".#~TVWY"
local UNITS = { "worker", "spearman", "rifleman", "cannon", "tank", "centipede", "mystic" }
local BUILDINGS = { "keep", "house", "barracks", "turret", "mine", "arsenal", "shrine", "wall",
    "pit", "pump", "banner", "garden" }
local SETTINGS = { width = 0, height = 1, fog = 2, enemy = 3, starts = 4, sun = 5, power = 6,
    surges = 7, flares = 8 }

editor.TABS = { { ".", "#", "~", "T", "V", "M", "S" } }
for side = 1, 2 do
    local men, buildings = {}, {}
    for _, unit in ipairs(UNITS) do
        table.insert(men, side .. " " .. unit)
    end
    for _, building in ipairs(BUILDINGS) do
        if building ~= "mine" then
            table.insert(buildings,
                building == "wall" and ("WY"):sub(side, side) or side .. " " .. building)
        end
    end
    table.insert(editor.TABS, men)
    table.insert(editor.TABS, buildings)
end

local is_listening = false
nes.on_execute("reset", function() is_listening = false end)
nes.on_execute("_fade_out_quickly", function() is_listening = false end)
nes.on_execute("_outline_open", function() is_listening = nil end)
nes.on_execute("_bench_read_pad", function() is_listening = is_listening ~= false end)

function editor.wait()
    nes.wait_until(function() return is_listening end, 300, "the map editor")
end

-- From the Workshop's list.
function editor.open()
    workshop.point_at(workshop.MAP)
    nes.press("A")
    editor.wait()
end

-- Waits for either bar to say something, and for all their words to be on the screen.
function editor.expect(words)
    commanders[1]:expect((words:upper():gsub("%p", "%%%0")))
    nes.wait_until(function() return nes.read("_bars_unsent") == 0 end, 30, "the bars to be sent")
end

function editor.choose(item)
    for tab, items in ipairs(editor.TABS) do
        for thing, offered in ipairs(items) do
            if offered == item then
                if nes.read("bench.tab") ~= tab - 1 or nes.read("bench.thing") ~= thing - 1 then
                    workshop.open_tray_at(tab - 1, thing - 1)
                    nes.press("A")
                end
                return
            end
        end
    end
    error("the tray has no " .. item, 2)
end

function editor.put(item, x, y)
    editor.choose(item)
    workshop.move_to(x, y)
    nes.press("A")
end

function editor.erase(x, y)
    workshop.move_to(x, y)
    nes.press("B")
end

-- Holds A or B, and a direction until the cursor has gone so many cells further.
function editor.stroke(button, direction, cells)
    local axis = (direction:find("Left") or direction:find("Right")) and "bench.x" or "bench.y"
    local from = nes.read(axis)
    nes.hold(button)
    nes.wait(2)
    nes.hold(button .. "+" .. direction)
    nes.wait_until(function() return math.abs(nes.read(axis) - from) == cells end, 30 + 8 * cells,
        "the stroke to end")
    nes.release()
    nes.wait(2)
end

-- Gives a setting its next value so many times, and closes the tray.
function editor.adjust(setting, presses)
    workshop.open_tray_at(#editor.TABS, SETTINGS[setting])
    for _ = 1, presses or 1 do
        nes.press("A")
    end
    nes.press("Select")
end

-- Holds any buttons but Start for so many frames, and then closes the tray.
function editor.play_about(frames)
    local stop = nes.frame() + frames
    while nes.frame() < stop do
        local buttons = { 0, 0, K.BUTTON_A, K.BUTTON_A, K.BUTTON_A, K.BUTTON_B, K.BUTTON_SELECT }
        nes.hold(buttons[math.random(#buttons)] + math.random(0, K.BUTTON_DIRECTIONS))
        nes.wait(math.random(4) == 1 and math.random(40) or math.random(3))
    end
    nes.release()
    nes.wait(4)
    if nes.read("bench.is_tray_open") == 1 then
        nes.press("Select")
    end
end

function editor.test()
    nes.press("Start")
    pages.wait_for("match")
end

-- From a test that is being played.
function editor.come_back()
    editor.expect("Start:Edit")
    nes.press("Start")
    editor.wait()
end

local function name_of(is_building, side, kind)
    if not is_building then
        return side .. " " .. UNITS[kind]
    end
    return kind == K.BUILDING_NONE and "S" or kind == K.BUILDING_MINE and "M"
        or side .. " " .. BUILDINGS[kind]
end

-- The item of the draft whose top left cell this is, or nil for the rest of a large one.
function editor.item_at(x, y)
    local cell = nes.read("map_draft.cells", y * K.MAP_SIZE + x)
    if cell < K.TERRAIN_KINDS then
        return TERRAIN:sub(cell + 1, cell + 1)
    elseif bit.band(cell, K.IS_THING) ~= 0 then
        return name_of(bit.band(cell, K.PLACE_BUILDING) ~= 0, cell < K.PLACE_SECOND_SIDE and 1 or 2,
            bit.band(cell, K.THING_KIND_MASK))
    end
end

-- By "x,y", each piece of the match or of the editor's picture.
function editor.pieces()
    local found = {}
    for piece = 0, K.MAX_PIECES - 1 do
        local kind = nes.read("command.pieces.kind", piece)
        if kind ~= 0 then
            local x, y = commanders.place_of(piece)
            local side = bit.band(piece, K.SECOND_SIDE_BIT) == 0 and 1 or 2
            found[("%d,%d"):format(x / K.PACES_PER_CELL, y / K.PACES_PER_CELL)] =
                name_of(piece >= K.MAX_UNITS, side, kind)
        end
    end
    return found
end

local function check_cell(pieces, x, y)
    local place = x .. "," .. y
    local item, piece = editor.item_at(x, y), pieces[place]
    local cell = nes.read("command.level.cells", y * K.MAP_SIZE + x)
    pieces[place] = nil
    if item and not piece and cell < K.CELL_IS_BUILDING then
        local terrain = bit.band(cell, K.CELL_TERRAIN_MASK) + 1
        piece = TERRAIN:sub(terrain, terrain)
    elseif item == "S" and piece:find("keep") then
        piece = "S"
    end
    nes.check.equal(tostring(piece), tostring(item), "what is shown at " .. place)
end

-- With the tray closed: the pieces and terrain are the draft's, and the view's tiles are theirs.
function editor.check_picture()
    nes.wait_until(function()
        return nes.read_word("_view_x") == nes.read_word("_view_wanted_x")
            and nes.read_word("_view_y") == nes.read_word("_view_wanted_y")
    end, 120, "the camera to come to rest")
    nes.wait(40)
    local pieces, shown = editor.pieces(), view.all()[1]
    for y = 0, nes.read("map_draft.settings.height") - 1 do
        for x = 0, nes.read("map_draft.settings.width") - 1 do
            check_cell(pieces, x, y)
            nes.check.that(view.shows_cell(shown, x, y), ("the view shows cell %d,%d"):format(x, y))
        end
    end
    nes.check.that(not next(pieces), "no piece lies off the map")
end

return editor
