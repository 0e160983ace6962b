-- A mine's blast goes on for a second, and keeps to its cell though the window moves meanwhile.
local frontier = require("players.frontier")
local nes = require("nes")
local title = require("players.title")

local SEED = 3

title.choose("FRONTIER", { seed = SEED })
nes.wait(200)
frontier.point_at(frontier.HOME + 7, frontier.HOME)
local mine_x, mine_y = frontier.nearest_edge(true)
frontier.press_at("A", mine_x, mine_y)

local first_left, puffs_after_move = frontier.view_origin(), 0
nes.on_execute("_effect_puff", function()
    local left = frontier.view_origin()
    nes.check.equal(left + math.floor(nes.read("_paint_x") / nes.constants.PACES_PER_CELL), mine_x,
        "the column of a puff")
    puffs_after_move = puffs_after_move + (left ~= first_left and 1 or 0)
end)
nes.press("Right", 120)
nes.check.that(puffs_after_move > 0, "the blast outlasted a move of the window")
