-- Wins missions that teach, by doing what the upper bar says once it has said it.
local commanders = require("players.commander")
local nes = require("nes")
local power = require("players.power")

local K = nes.constants
local player = commanders[1]
local lesson = {}

local PATIENCE = 60 * 60 -- frames for a step to come up

-- The words of a map's steps, in capitals.
local function read_steps(path)
    local steps = {}
    for line in io.lines(path) do
        local words = line:match("^step:[^:]*: *(.*)")
        steps[#steps + 1] = words and words:upper()
    end
    return steps
end

local function arrow()
    local piece = nes.read("_arrow_piece")
    nes.check.that(piece ~= K.NO_PIECE, "the arrow shows")
    if piece == K.ARROW_PLACE then
        return nes.read("_arrow_x"), nes.read("_arrow_y")
    end
    return commanders.place_of(piece)
end

local function at_arrow(button)
    return function()
        player:point_at(arrow())
        player:press(button)
    end
end

local function pick_at_arrow()
    player:select(nes.read("_arrow_piece"))
end

local function box_idle_workers()
    player:box(player:idle_workers())
end

local function pick_spearmen()
    player:select_all_like(nes.read("_arrow_piece"))
end

local function pressing(...)
    local buttons = { ... }
    return function()
        for _, button in ipairs(buttons) do
            player:press(button)
        end
    end
end

local function jumping(direction, ...)
    local press = pressing(...)
    return function()
        player:jump(direction)
        press()
    end
end

local function choose_barracks()
    nes.wait_until(function() return player:store("wood") >= 40 end, PATIENCE, "wood")
    pressing("Right", "A")()
end

local function pick_nobody()
    player:point_at_cell(10, 9)
    player:press("A")
end

local HOME_COLUMN = 8

-- With nobody picked at the end, or the next step would be skipped.
local function hold_the_ford()
    pick_nobody()
    nes.wait_until(function()
        local raider = nes.read("_arrow_piece")
        local is_enemy = raider >= K.UNITS_PER_SIDE and raider < K.MAX_UNITS
        if is_enemy and commanders.cell_of(raider) <= HOME_COLUMN then
            player:jump("Right")
            player:send_to(raider)
            pick_nobody()
        end
        return nes.read("command.tallies.units_lost", 1) >= 2
    end, PATIENCE, "the raiders to fall")
end

local function look_at_chart()
    pick_nobody()
    player:pause()
    player:resume()
end

local function pick_builder()
    nes.wait_until(function() return player:idle_workers()[1] end, PATIENCE, "the house")
    player:select(player:idle_workers()[1])
end

local function train_four()
    for men = 8, 11 do
        nes.wait_until(function()
            return player:store("gold") >= 60 and nes.read("command.sides.housing", 0) >= men
        end, PATIENCE, "gold and room")
        player:press("A")
    end
end

local function send_two_to_mine()
    for _ = 1, 2 do
        local mine = nes.read("_arrow_piece")
        player:select(player:idle_workers()[1])
        player:send_to(mine)
    end
end

local function choose_mirror()
    pick_builder()
    player:choose(K.ITEM_BUILD + K.BUILDING_MIRROR)
end

local function choose_cable()
    player:choose(K.ITEM_BUILD + K.BUILDING_CABLE)
end

local MIRROR_ROW = 17

local function draw_to_arrow()
    local x, y = arrow()
    x, y = math.floor(x / K.PACES_PER_CELL), math.floor(y / K.PACES_PER_CELL)
    power.draw_run(player, x, MIRROR_ROW, x, y)
end

local function in_turn(...)
    local moves = { ... }
    return function()
        for _, move in ipairs(moves) do
            move()
        end
    end
end

local function watch() end

-- What a pupil does at each step. Where a step would be skipped, the one before undoes it.
local MOVES = {
    {
        pick_at_arrow, at_arrow("B"), watch, box_idle_workers, at_arrow("B"), pick_spearmen,
        at_arrow("B"), hold_the_ford, pick_spearmen, at_arrow("B"),
    },
    {
        box_idle_workers, at_arrow("B"), jumping("Down"), pressing("Select"), pressing("A", "A"),
        pressing("B"), jumping("Left"), at_arrow("B"), watch, jumping("Left", "Select", "A"),
        at_arrow("A"), look_at_chart, pick_builder,
        pressing("Select"), choose_barracks, at_arrow("A"),
        watch, pick_at_arrow, pressing("Select"), train_four, pressing("B"), jumping("Right"),
        jumping("Up", "B"),
    },
    [17] = {
        send_two_to_mine, choose_mirror, at_arrow("A"), choose_cable, draw_to_arrow,
        in_turn(pressing("B"), choose_mirror, at_arrow("A")), in_turn(choose_cable, draw_to_arrow),
        pressing("B"),
    },
}

-- From the first frames of one of those until its last step has been obeyed. `on_step`, if given,
-- is called with each step's number as it comes up.
function lesson.follow(mission, on_step)
    local steps = read_steps(nes.maps[nes.read("_page_map") + 1])
    nes.check.equal(#MOVES[mission], #steps, "moves for the lesson's steps")
    for number, words in ipairs(steps) do
        nes.wait_until(function() return player:guide() == words end, PATIENCE,
            "the bar to say " .. words)
        if on_step then
            on_step(number)
        end
        MOVES[mission][number]()
    end
end

return lesson
