-- Siege takes 60 steps a second and Command 20 ticks, within 2%, on every kind of console.
-- run: --region ntsc
-- run: --region pal
-- run: --region dendy
-- run: --region ntsc --rom compo --ppu new
-- run: --region pal --rom compo
-- run: --region dendy --rom compo
local console = require("lib.console")
local nes = require("nes")
local title = require("players.title")
local watchdog = require("watchdog")

local FRAMES = 400
local TOLERANCE = 0.02

local function check_rate(count, a_second, what)
    nes.check.between(count * console.frames_a_second / FRAMES, a_second * (1 - TOLERANCE),
        a_second * (1 + TOLERANCE), what .. " a second")
end

title.choose("SIEGE")
local steps = nes.profile("_siege_step")
nes.hold("Left")
nes.wait(FRAMES)
nes.release()
check_rate(steps.calls, 60, "Siege's steps")

if nes.board == "tnrom" then
    nes.reset()
    title.choose("COMMAND")
    local first_tick = nes.read("command.tick")
    nes.wait(FRAMES)
    check_rate((nes.read("command.tick") - first_tick) % 256, 20, "Command's ticks")
end
watchdog.lag.check_none()
