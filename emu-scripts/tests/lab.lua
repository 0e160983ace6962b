-- The lab changes the light of the running cartridge, and prints lines that fit tuning.h.
-- run: --unwatched
local files = require("lib.files")
local nes = require("nes")
local view = require("models.command_view")

local K, check = nes.constants, nes.check
local MINE_X, MINE_Y = 7, 16

local printed = {}
function _G.print(line)
    printed[#printed + 1] = line
end
dofile(nes.root .. "/emu-scripts/lab.lua")

local function press(button, times)
    for _ = 1, times do
        nes.press(button)
    end
end

-- The most light, and the most and least that the veins show, over a shift in and a shift out.
local function watch()
    local light, brightest, dullest = 0, 0, math.huge
    for _ = 1, 2 * 3 * K.MINING_TICKS do
        nes.wait()
        local _, veins = view.mine_at(view.all()[1], MINE_X, MINE_Y)
        light = math.max(light, nes.read("command.lights.percent", 1))
        brightest, dullest = math.max(brightest, veins), math.min(dullest, veins)
    end
    return ("%d%%, veins %d to %d"):format(light, dullest, brightest)
end

nes.wait(470) -- through the lab's own way in, to the dark before the match
nes.wait_until(function() return nes.read("_palette_brightness") > 0 end, 60, "the match")
check.equal(nes.read("command.scenario.skill", 1), K.SKILL_IDLE, "the enemy's skill")
check.equal(watch(), "70%, veins 2 to 3", "the mine as it is tuned")
press("Left", 5)
check.equal(watch(), "65%, veins 2 to 3", "the mine with a lower floor")
check.equal(printed[#printed - 5], "#define LIGHT_FLOOR_PERCENT 65", "the line for that")
check.that(files.read(nes.root .. "/rom/rules/command/tuning.h")
    :find(table.concat(printed, "\n", #printed - 4), 1, true), "the other lines are tuning.h's")
press("Up", 1)
press("Left", 20)
press("Up", 1)
press("Right", 7)
check.equal(watch(), "100%, veins 0 to 1", "a mine nearly spent, with eight inside")
