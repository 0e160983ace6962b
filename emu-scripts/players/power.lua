-- Builds and wires a grid by pad, for one of players/commander.lua's two.
local nes = require("nes")

local K = nes.constants
local power = {}

-- With the first worker. Returns the building once it is finished.
function power.build(player, kind, x, y)
    player:select(player:units(K.UNIT_WORKER)[1])
    player:put(K.ITEM_BUILD + kind, x, y)
    local cell = nes.read("command.level.cells", y * K.MAP_SIZE + x)
    nes.check.that(cell >= K.CELL_IS_BUILDING, "a site is placed")
    local slot = cell % (K.CELL_SLOT_MASK + 1)
    nes.wait_until(function()
        return nes.read("command.buildings.stage", slot) == K.STAGE_FINISHED
    end, 3000, "it to be finished")
    return K.MAX_UNITS + slot
end

-- While placing, holds A from one cell to another.
function power.draw_run(player, from_x, from_y, to_x, to_y)
    player:point_at_cell(from_x, from_y)
    nes.hold("A", player.pad)
    nes.wait(3)
    player:point_at(to_x * K.PACES_PER_CELL + 4, to_y * K.PACES_PER_CELL + 4, "A")
    nes.release(player.pad)
    nes.wait(3)
end

-- Also returns the cell of the last.
function power.count_cables()
    local count, x, y = 0, nil, nil
    for cell = 0, K.MAP_SIZE * K.MAP_SIZE - 1 do
        local held = nes.read("command.level.cells", cell)
        if held < K.CELL_IS_BUILDING and held % (2 * K.CELL_CABLE) == K.CELL_CABLE then
            count, x, y = count + 1, cell % K.MAP_SIZE, math.floor(cell / K.MAP_SIZE)
        end
    end
    return count, x, y
end

-- The marks of no power that lie between two lines of the screen.
function power.count_bolts(top, bottom)
    local count = 0
    for at = nes.label("_oam"), nes.label("_oam") + 255, 4 do
        local y, tile = memory.readbyte(at), memory.readbyte(at + 1)
        if y >= top and y < bottom and (tile == K.TILE_BOLT or tile == K.TILE_BOLT + 1) then
            count = count + 1
        end
    end
    return count
end

-- From play, on a map with no briefing.
function power.open_almanac(player)
    player:pause()
    player:press("Select")
    nes.wait(40)
    player:press("Up")
    player:press("A")
    nes.wait(50)
end

return power
