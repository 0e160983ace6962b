-- Every control of Command by pad, and what the bar and the map say of it.
local commanders = require("players.commander")
local events = require("lib.command_events")
local nes = require("nes")
local sprites = require("models.command_sprites")
local title = require("players.title")
local view = require("models.command_view")
local watchdog = require("watchdog")
require("watchdog.text")

local K, check, player = nes.constants, nes.check, commanders[1]

-- Whether a sprite is in the OAM of one of the next few frames.
local function shows_sprite(tile, palette)
    for _ = 1, 8 do
        nes.wait()
        if sprites.shows(view.all()[1], tile, palette) then
            return true
        end
    end
    return false
end

-- Whether, within a few frames, the gauge's four rows of pixels end above the frame's corners.
local function shows_whole_gauge()
    for _ = 1, 16 do
        nes.wait()
        local gauge, corner
        for sprite = 0, 63 do
            local y, tile = nes.read("_oam", 4 * sprite), nes.read("_oam", 4 * sprite + 1)
            if y < 240 and tile == K.TILE_GAUGE + 8 then
                gauge = y
            elseif y < 240 and tile == K.TILE_CORNER then
                corner = math.min(corner or y, y)
            end
        end
        if gauge and corner then
            return gauge + 4 <= corner
        end
    end
    return false
end

local function is_at(piece)
    local x, y = commanders.place_of(piece)
    return math.abs(player:read("x") - x) + math.abs(player:read("y") - y) < K.PACES_PER_CELL
end

local function select_and_jump()
    player:expect("NONE PICKED")
    player:press("B")
    player:expect("PICK A UNIT FIRST")
    player:select_all_like(player:units(K.UNIT_RIFLEMAN)[1])
    player:expect("4 RIFLEMEN")
    player:point_at_cell(9, 11)
    player:expect("A:UNPICK +B:MARCH")
    player:press("B")
    check.equal(nes.read("command_order.kind"), K.ORDER_ADVANCE, "the order for one B")
    player:press("B")
    check.equal(nes.read("command_order.kind"), K.ORDER_MOVE, "the order for a second B")
    player:jump("Right")
    player:expect("25 MEN")
    player:jump("Left")
    player:expect("1 WORKER")
    player:jump("Down")
    check.that(player:has_picked(player:keep()) and is_at(player:keep()), "the jump home")
    player:jump("Up")
    check.that(is_at(nes.read("command.sides.keep", 1)), "the jump to the enemy")
    nes.hold("Select")
    player:expect("LEFT:IDLE")
    nes.release()
    nes.wait(2)
    player:press("B")
end

local function read_menus()
    player:select(player:buildings(K.BUILDING_ARSENAL)[1])
    player:open_menu(K.ITEM_TRAIN + K.UNIT_CANNON)
    player:expect("CANNON 110 GOLD 40 WOOD")
    player:expect("BEATS TANKS")
    player:press("A")
    player:expect("THE ARMY IS FULL")
    player:press("B")
    player:jump("Left")
    player:press("Select")
    for _ = 1, K.MENU_ITEMS do -- watchdog.text sees every line
        player:press("Right")
        nes.wait(6)
    end
    player:press("B")
end

local function build()
    local gold = player:store("gold")
    player:choose(K.ITEM_BUILD + K.BUILDING_HOUSE)
    player:point_at_piece(player:keep())
    player:expect("NEEDS CLEAR GROUND")
    check.that(shows_sprite(K.TILE_SITE_CORNER, K.PAINT_RED), "the outline is red")
    player:point_at_cell(5, 19)
    player:expect("A:BUILD HERE")
    check.that(shows_sprite(K.TILE_SITE_CORNER, K.PAINT_GREEN), "the outline is green")
    player:press("A")
    player:expect("^%-30 ")
    player:select(player:buildings(K.BUILDING_HOUSE)[5])
    player:choose(K.ITEM_CANCEL)
    player:expect("^%+30 ")
    check.equal(player:store("gold"), gold, "gold after cancelling")

    player:jump("Left")
    player:put(K.ITEM_BUILD + K.BUILDING_BARRACKS, 6, 19)
    local slot = nes.read("command.level.cells", 19 * K.MAP_SIZE + 6) % (K.CELL_SLOT_MASK + 1)
    for stage = K.STAGE_PLAN, K.STAGE_FINISHED do
        nes.wait_until(function() return nes.read("command.buildings.stage", slot) == stage end,
            400, "stage " .. stage)
        nes.wait(7)
        check.that(view.shows_cell(view.all()[1], 6, 19), "the site at stage " .. stage)
        if stage == K.STAGE_FINISHED - 1 then
            check.that(shows_sprite(K.TILE_GAUGE + 8, K.PAINT_BLUE), "a bar more than half full")
        end
    end
end

local function build_by_shikigami()
    player:point_at_cell(9, 18)
    player:press("A")
    player:put(K.ITEM_BUILD + K.BUILDING_BANNER, 9, 18)
    events.await(K.COMMAND_EVENT_TELEPORT, 300)
    check.that(shows_sprite(K.TILE_PAPER), "the shikigami appears in a flutter")
    events.await(K.COMMAND_EVENT_BUILT, 300)
end

local function ride()
    local centipede = player:units(K.UNIT_CENTIPEDE)[1]
    player:select_all_like(player:units(K.UNIT_SPEARMAN)[1])
    player:point_at_piece(centipede)
    player:expect("B:BOARD")
    player:press("B")
    nes.wait(200)
    local spearman = player:units(K.UNIT_SPEARMAN)[1]
    check.equal(nes.read("command.units.job", spearman), K.JOB_RIDE, "a spearman's job")
    check.that(player:has_picked(centipede), "the riders' centipede is picked in their place")
    local occupied = K.UNIT_CENTIPEDE + 2 * K.TILE_POSE
    check.that(shows_sprite(occupied), "the centipede shows that it is occupied")
    player:choose(K.ITEM_UNLOAD)
    nes.wait(10)
    check.that(not shows_sprite(occupied), "and then that it is empty")
end

local function cast()
    player:select(player:units(K.UNIT_MYSTIC)[1])
    player:expect("MANA 200")
    local function cast_and_see(spell, x, y, tile)
        player:put(K.ITEM_CAST + spell, x, y)
        nes.wait(50)
        check.that(shows_sprite(tile), "spell " .. spell .. " shows")
    end
    cast_and_see(K.SPELL_KNOT, 8, 11, K.TILE_KNOT)
    cast_and_see(K.SPELL_SPORES, 9, 11, K.TILE_SICK)
    local rifleman = player:units(K.UNIT_RIFLEMAN)[1]
    local health = nes.read("command.pieces.health", rifleman)
    player:choose(K.ITEM_UNDO_KNOT)
    -- A sick neighbour from outside the circle may soon infect him again.
    nes.wait_until(function() return nes.read("command.pieces.health", rifleman) > health end, 90,
        "undoing the knot to heal")
    nes.wait(60)
    cast_and_see(K.SPELL_MIASMA, 7, 9, K.TILE_CLOUD + 1) -- its first tile is soon gone
end

local function burn_and_repair()
    local shrine = player:buildings(K.BUILDING_SHRINE)[1]
    local whole = nes.read("command.pieces.health", shrine)
    player:put(K.ITEM_CAST + K.SPELL_MIASMA, 5, 9)
    nes.wait(100)
    player:press("B")
    nes.wait(60) -- for the mystic to pass the shrine, or the cursor would settle on him
    player:jump("Left")
    player:point_at_piece(shrine)
    player:expect("B:REPAIR")
    check.that(shows_whole_gauge(), "the corners round the shrine leave its gauge whole")
    player:press("B")
    nes.wait_until(function() return nes.read("command.pieces.health", shrine) >= whole end, 900,
        "the shrine to be mended")
    nes.wait(120) -- for what the first cloud did to it
    player:point_at_cell(8, 9)
    nes.wait(40)
    check.that(not shows_sprite(K.TILE_GAUGE + 8), "the mended shrine's gauge has gone")
end

local function give_orders_while_paused()
    local function open(button, listening)
        player:press(button)
        nes.wait_until(function() return nes.read("_pause_listening") == listening end, 120,
            "a page")
        nes.wait(listening == 1 and 0 or 60)
    end
    player:jump("Right")
    open("Start", 1)
    local tick, tank = nes.read("command.tick"), player:units(K.UNIT_TANK)[1]
    player:point_at_cell(10, 5)
    player:press("B")
    check.between(nes.read("command.units.goal_y", tank), 32, 55, "the goal given on the chart")
    open("A", 0)
    player:expect("PAUSED")
    check.that(view.all()[1].y < 64, "the view has gone to the cursor")
    player:point_at_cell(6, 6)
    player:press("B")
    check.between(nes.read("command.units.goal_x", tank), 48, 55, "the goal given on the field")
    check.equal(nes.read("command.tick"), tick, "the tick while paused")
    player:press("Start")
    check.that(nes.read("command.tick") ~= tick, "the match goes on")

    open("Start", 1)
    player:press("Select")
    nes.wait(60)
    player:press("Down")
    player:press("A")
    title.wait()
end

title.choose("COMMAND", { map = title.TWO_ARMIES })
select_and_jump()
read_menus()
build()
build_by_shikigami()
ride()
cast()
burn_and_repair()
give_orders_while_paused()
watchdog.lag.check_none()
