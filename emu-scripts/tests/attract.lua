-- Left alone for 15 s, the title plays each game in turn, touching no save. Any button ends it.
-- run:
-- run: --rom compo
-- run: --region pal
local commander = require("players.commander")[1]
local nes = require("nes")
local title = require("players.title")
local watchdog = require("watchdog")

local K = nes.constants
local IDLE_FRAMES = 15 * (nes.region == "ntsc" and 60 or 50)
local FADE_FRAMES = 40
local REELS = nes.read("_demo_reel_count")

-- The records' homes, without the scratch between them.
local function saves()
    return nes.board ~= "unrom"
        and memory.readbyterange(0x6028, 0x58) .. memory.readbyterange(0x6100, 0xA00)
end

local function wait_for_demo()
    title.wait()
    local since = nes.frame()
    nes.wait_until(function() return nes.read("_demo") == K.DEMO_PLAYING end, 2 * IDLE_FRAMES,
        "a demonstration")
    nes.check.between(nes.frame() - since, IDLE_FRAMES, IDLE_FRAMES + FADE_FRAMES, "the idle time")
    return nes.read("_demo_room") == K.DEMO_OF_COMMAND and "Command" or "Siege"
end

local function wait_for_title(limit)
    nes.wait_until(title.is_showing, limit, "the title")
    nes.check.equal(nes.read("_demo"), K.DEMO_OFF, "the demonstration's state")
end

local has_won, orders = false, 0
nes.on_execute("_siege_step", function()
    has_won = has_won or nes.read("siege.phase") == K.PHASE_WON
end)
if nes.board ~= "unrom" then
    nes.on_execute("_order_obvious", function() orders = orders + 1 end)
end

local function units()
    local count = 0
    for unit = 0, K.MAX_UNITS - 1 do
        count = count + (nes.read("command.pieces.kind", unit) ~= 0 and 1 or 0)
    end
    return count
end

title.wait()
local saved = saves()
for reel = 1, REELS do
    has_won, orders = false, 0
    local game = wait_for_demo()
    local is_commands_turn = nes.board ~= "unrom" and reel % 2 == 0
    nes.check.equal(game, is_commands_turn and "Command" or "Siege", "the game")
    nes.wait(120)
    nes.check.that(game == "Siege" or not commander:says("START:"), "no other button is offered")
    local at_first = game == "Command" and units()
    nes.wait_until(function() return nes.read("_demo") ~= K.DEMO_PLAYING end, 3600, "its end")
    if game == "Siege" then
        nes.check.that(has_won, "the room is won")
    else
        nes.check.that(orders > 0 and units() <= at_first - 3, "armies are sent in, and men fall")
    end
    wait_for_title(120)
end

for _, press in ipairs({ { "Start", 1 }, { "Left", 2 } }) do
    wait_for_demo()
    nes.wait(120)
    nes.press(press[1], 2, press[2])
    wait_for_title(60)
end
title.wait()
nes.check.that(saves() == saved, "the saves are as they were")

nes.wait(IDLE_FRAMES - 60)
nes.press("B")
nes.wait(120)
nes.check.that(title.is_showing(), "a press starts the wait again")
title.choose("SIEGE")
nes.check.equal(nes.read("_siege_room_number"), 0, "the room offered after the demonstrations")
watchdog.lag.check_none()
