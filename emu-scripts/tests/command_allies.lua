-- Allies share one purse, and either may pause or resume.
local commanders = require("players.commander")
local nes = require("nes")
local title = require("players.title")
require("watchdog.text")

local K, check, first, second = nes.constants, nes.check, commanders[1], commanders[2]

local printed = {}
nes.on_execute("_page_print", function()
    local start = memory.getregister("a") + 0x100 * memory.getregister("x")
    printed[memory.readbyterange(start, 64):match("^%Z*"):upper()] = true
end)

local function pause(player)
    printed = {}
    player:press("Start")
    nes.wait_until(function() return nes.read("_pause_listening") == 1 end, 120, "the chart")
    check.that(printed["PAUSED BY PLAYER " .. player.pad], "the chart says whose it is")
end

local function resume(player)
    local tick = nes.read("command.tick")
    player:press("Start")
    nes.wait_until(function() return nes.read("command.tick") ~= tick end, 120, "play to go on")
end

title.choose("COMMAND FOR TWO", { map = title.TWO_ARMIES, seats = K.SEATS_ALLIES })
local gold = first:store("gold")
first:put(K.ITEM_BUILD + K.BUILDING_HOUSE, 5, 19)
second:select(second:buildings(K.BUILDING_HOUSE)[5])
second:expect("HOUSE SITE")
second:choose(K.ITEM_CANCEL)
check.equal(first:store("gold"), gold, "gold after the ally cancels")

pause(first)
check.that(printed["NOBODY IS PICKED"], "the chart says that B does nothing")
resume(second)

second:jump("Down")
pause(second)
check.that(printed["SEND NEW MEN THERE"], "the chart offers the Keep's rally point")
resume(first)
