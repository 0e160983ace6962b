-- Random buttons on both pads upset neither the watchdog nor lockstep, and cause no lag frame.
-- The arguments are the game, counted from 1, and Siege's room or Command's map,
-- by its name with a dash for each space.
-- run: --seed 1 -- 1 1
-- run: --seed 2 --rom compo -- 1 2
-- run: --seed 3 -- 1 3
-- run: --seed 4 --rom compo --region pal -- 1 1
-- run: --seed 5 --region dendy -- 1 1
-- run: --seed 6 -- 2
-- run: --seed 7 -- 3
-- run: --seed 8 --region pal -- 3
-- run: --seed 10 -- 2 Two-Armies
-- run: --seed 11 -- 3 Two-Armies
-- run: --seed 12 -- 4
-- run: --seed 9 --region dendy --ppu new -- 2
local lockstep = require("watchdog.lockstep")
local monkey = require("players.monkey")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.siege_terrain")

local FRAMES = 1500
local GAMES = { "SIEGE", "COMMAND", "COMMAND FOR TWO", "FRONTIER" }

local item, level = GAMES[tonumber(nes.arguments[1])], nes.arguments[2]

local choices = { map = level and level:gsub("-", " ") }

title.choose(item, choices)
for _ = 2, item == "SIEGE" and tonumber(level) or 0 do
    siege.win_room()
end

local calls_before = lockstep.calls
monkey.play_game(item, FRAMES, choices)
nes.check.that(lockstep.calls - calls_before > FRAMES / 3, "much of the time was spent in play")
watchdog.lag.check_none()
