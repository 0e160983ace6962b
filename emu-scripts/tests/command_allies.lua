-- Allies share one purse, may both give an order in one frame, and may each pause or resume.
local commanders = require("players.commander")
local marks = require("models.command_marks")
local nes = require("nes")
local sprites = require("models.command_sprites")
local title = require("players.title")
local view = require("models.command_view")
local watchdog = require("watchdog")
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
check.equal(#marks.gauges(), 0, "the sprites of the site's gauge")

pause(first)
check.that(printed["NOBODY IS PICKED"], "the chart says that B does nothing")
resume(second)

second:jump("Down")
pause(second)
check.that(printed["SEND NEW MEN THERE"], "the chart offers the Keep's rally point")
resume(first)

local workers = first:units(K.UNIT_WORKER)
for pad, player in ipairs({ first, second }) do
    player:select(workers[pad])
    player:point_at_cell(5 + pad, 18)
end
local answered
nes.on_execute("_frame_submit", function()
    if answered == nil and nes.read("_pad_pressed") == K.BUTTON_B then
        answered = sprites.has_answer(view.all()[1]) and sprites.has_answer(view.all()[2]) or false
    end
end)
nes.hold("B", 1)
nes.hold("B", 2)
nes.wait(4)
check.that(answered, "two orders in one frame are both answered in it")
for pad = 1, 2 do
    check.equal(nes.read("command.units.job", workers[pad]), K.JOB_MOVE, "a worker's job")
end
nes.release(1)
nes.release(2)

-- An ally's knot puts Rewind at the head of an open menu.
local mystic = first:units(K.UNIT_MYSTIC)[1]
first:select(mystic)
second:select(mystic)
first:open_menu(K.ITEM_CAST + K.SPELL_MIASMA)
second:choose(K.ITEM_CAST + K.SPELL_KNOT)
second:press("A")
nes.wait_until(function() return nes.read("command.magic.knot.phase") == K.KNOT_TIED end, 120,
    "the knot")
first:press("A")
check.equal(first:read("mode"), K.MODE_AIM, "the mode, after choosing Miasma")
check.equal(first:read("what"), K.SPELL_MIASMA, "the spell")
watchdog.lag.check_none()
