-- usage: jobs/expedition.lua play|resume FILE
-- `play` opens land, defuses and takes a camp, and the power goes with no pause and no warning.
-- `resume`, on the same battery, must find all that it noted in FILE.
local files = require("lib.files")
local frontier = require("players.frontier")
local nes = require("nes")
local stress = require("players.frontier_stress")
local title = require("players.title")
local views = require("models.command_view")
local watchdog = require("watchdog")

local K = nes.constants
local task, path = nes.arguments[1], nes.arguments[2]

local function check_view()
    nes.wait(45)
    local view = views.all()[1]
    for y = math.floor(view.y / 16), math.floor((view.y + view.height - 1) / 16) do
        for x = math.floor(view.x / 16), math.floor((view.x + views.WIDTH - 1) / 16) do
            nes.check.that(views.shows_cell(view, x, y), ("the view shows cell %d,%d"):format(x, y))
        end
    end
end

local function letter_of(x, y)
    local cell = frontier.cell(x, y)
    if cell >= K.CELL_IS_BUILDING then
        local slot = cell % (K.CELL_SLOT_MASK + 1)
        local kind = nes.read("command.pieces.kind", K.MAX_UNITS + slot)
        return string.char(kind + (slot < K.SECOND_SIDE_BIT and 96 or 64))
    end
    return frontier.is_mined(x, y) and "*" .. cell or cell
end

-- The window's land and buildings, the ledger's land, and the figures.
local function territory()
    local left, top = frontier.origin()
    local lines = { ("from %d,%d; keep at %d,%d"):format(left, top, frontier.keep()) }
    for y = top, top + K.MAP_SIZE - 1 do
        local row = {}
        for x = left, left + K.MAP_SIZE - 1 do
            row[#row + 1] = letter_of(x, y)
        end
        lines[#lines + 1] = table.concat(row, " ")
    end
    lines[#lines + 1] = nes.bytes("ledger.body.entry_rows"):gsub(".", string.byte)
    lines[#lines + 1] = ("%d cells, %d mines, %d camps, %d points, %d gold"):format(
        frontier.count("cleared"), frontier.count("defused"), frontier.read("expedition.camps"),
        frontier.count("score"), frontier.gold())
    return table.concat(lines, "\n")
end

if task == "play" then
    local figures = stress.play()
    for _, figure in ipairs(figures) do
        print(unpack(figure))
    end
    stress.check(figures)
    stress.look_at_camp()
    check_view()
    local x, y = stress.finish_war()
    nes.wait(180)
    nes.check.equal(table.concat({ frontier.keep() }, ","), x .. "," .. y, "the Keep's new place")
    nes.check.between(frontier.count("defused"), 10, 100, "the mines defused")
    check_view()
    local file = assert(io.open(path, "w"))
    file:write(territory())
    file:close()
else
    title.choose("FRONTIER")
    nes.check.equal(territory(), files.read(path), "the territory")
    check_view()
    local x, y = frontier.nearest_edge(true)
    local gold = frontier.gold()
    frontier.clear(x, y)
    nes.check.equal(frontier.gold(), gold + K.BOUNTY, "the gold after one more mine")
end
watchdog.lag.check_none()
