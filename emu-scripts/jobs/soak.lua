-- usage: jobs/soak.lua FRAMES [LONGEST]
-- Enters every mode in turn, holds random buttons on both pads for up to LONGEST frames, and
-- presses reset, until FRAMES have been random. Fails on a hang, a lost save, or a watchdog fault.
-- Prints the random frames, resets, saves checked, frames with opposite directions, and lag.
local campaign = require("players.campaign")
local hooks = require("lib.hooks")
local monkey = require("players.monkey")
local nes = require("nes")
local pads = require("lib.pads")
local pages = require("players.command_pages")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.sentences")
require("watchdog.siege_terrain")

local IS_FULL = nes.board ~= "unrom"
local saves = IS_FULL and require("watchdog.saves") or { checked = 0 }

local FRAMES, LONGEST = tonumber(nes.arguments[1]), tonumber(nes.arguments[2] or 4000)
local LONGEST_SILENCE = 300 -- frames without a look at the pads; the slowest page takes 120
local MASTER_PASSWORD = "VVVFFF"

local last_poll, opposed = 0, 0
hooks.on_execute("read_pads", function() last_poll = nes.frame() end)
nes.each_frame(function()
    nes.check.that(nes.frame() - last_poll < LONGEST_SILENCE, "the cartridge still reads its pads")
    for _, pair in ipairs({ pads.bits("Left+Right"), pads.bits("Up+Down") }) do
        opposed = opposed + (bit.band(pads.held(), pair) == pair and 1 or 0)
    end
end)

local function menu(item)
    return function() title.accept(item) end
end

local function skirmish(item)
    return function()
        local text = require("lib.files").read(pages.skirmishes[math.random(#pages.skirmishes)])
        title.choose(item, { map = ("\n" .. text):match("\nname: *([^\n]*)") })
    end
end

local function any_room()
    campaign.enter_password(MASTER_PASSWORD)
    campaign.pick(math.random(#nes.rooms))
end

local function frontier()
    title.choose("FRONTIER", { new = math.random(4) == 1 })
end

-- The last of the list is the map, which has an editor of its own.
local function workshop(slot)
    return function()
        local player = require("players.workshop")
        player.open()
        player.point_at(slot or math.random(player.MAP - 1))
        nes.press("A")
    end
end

local WAYS_IN = not IS_FULL and { any_room, menu("SIEGE"), any_room, menu("PASSWORD"), title.wait }
    or {
        any_room, skirmish("COMMAND"), frontier, workshop(), skirmish("COMMAND FOR TWO"),
        function() title.choose_mission(math.random(#pages.missions)) end, workshop(5),
        menu("TOUR"), menu("OPTIONS"), frontier, menu("SIEGE"), menu("COMMAND"), title.wait,
    }

local played, resets, first = 0, 0, math.random(#WAYS_IN)
while played < FRAMES do
    WAYS_IN[(first + resets) % #WAYS_IN + 1]()
    played = played + monkey.play(math.min(math.random(LONGEST), FRAMES - played))
    nes.reset()
    resets = resets + 1
end
title.wait()
if watchdog.lag.first then
    print("# the first lag was in " .. watchdog.lag.first)
end
print(played, resets, saves.checked, opposed, watchdog.lag.frames)
