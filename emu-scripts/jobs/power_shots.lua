-- usage: --pack tests/maps/lamplight.map jobs/power_shots.lua FOLDER
-- Plays through what the bar and the pause say of sun and power.
local camera = require("lib.camera")
local commanders = require("players.commander")
local nes = require("nes")
local pages = require("players.command_pages")
local power = require("players.power")
require("watchdog.text")

local K, shoot, first, second = nes.constants, camera.shoot, commanders[1], commanders[2]
local DAY_FRAMES = 3 * 256 * K.TICKS_PER_HOUR

local function shoot_mark(name)
    nes.wait_until(function() return nes.bytes("_mark_tiles"):find(string.char(K.TILE_BOLT)) end,
        600, "a mark")
    shoot(name)
end

pages.wait_for("muster")
shoot("power-muster")
pages.muster({})
first:open_menu(K.ITEM_BUILD + K.BUILDING_STEAM_PLANT)
shoot("power-menu")
first:press("B")
first:expect("DUSK%. NIGHT WILL", 600)
shoot("power-dusk")
first:point_at_piece(power.build(first, K.BUILDING_TURRET, 10, 3))
shoot_mark("power-lacking")
first:choose(K.ITEM_BUILD + K.BUILDING_CABLE)
power.draw_run(first, 7, 3, 9, 3)
shoot("power-cable")
first:press("B")
first:expect("DAWN%. THE SUN", DAY_FRAMES)
shoot("power-dawn")
first:expect("SURGE!", DAY_FRAMES)
shoot("power-surge")
first:expect("SOLAR FLARE IN 9", DAY_FRAMES)
shoot("power-flare")
power.open_almanac(first)
shoot("power-almanac")
first:press("B")
nes.wait(40)
shoot("power-help")

nes.reset()
pages.muster({ seats = K.SEATS_VERSUS })
second:point_at_piece(second:buildings(K.BUILDING_TURRET)[1])
second:expect("LAY A CABLE", 300)
shoot_mark("power-versus")
