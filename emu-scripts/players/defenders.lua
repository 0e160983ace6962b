-- Provokes each defender, by pad, in his own room of tests/rooms/defenders.
local nes = require("nes")
local siege = require("players.siege")

local constants = nes.constants

local function doing(name)
    local wanted = constants["DEFENDER_" .. name]
    return function() return nes.read("siege.defender_doing", 0) == wanted end
end

local function facing_right()
    return nes.read("siege.room.defender_facing", 0) == constants.FACING_RIGHT
end

local function beside_start_is(kind)
    return function()
        return nes.read("siege.room.cells", nes.read("siege.room.start") + 1) == constants[kind]
    end
end

-- `presses` set him off; a number is the frames for which the press before it is held. Each act has
-- the icon and sound that warn of a deed, the test that it is done, and its own icon and sound.
local DRILLS = {
    guard = { presses = { "Down" }, { "QUERY", "ALERT", facing_right } },
    sniper = { presses = { "Right", 20 }, { "SIGHTS", "AIM", doing("FIRING"), "BULLET", "RIFLE" } },
    cannon = {
        presses = { "Down" },
        { "SPARK", "CANNON_FUSE", doing("FIRING"), "SHELL", "CANNON" },
    },
    oni = {
        presses = { "Down", "B" },
        { "ALARM", "ROAR", doing("WALKING") },
        { "LEVEL_CLUB", "ALERT", beside_start_is("CELL_AIR"), "CHIP", "SMASH" },
    },
    tengu = {
        presses = { "B" },
        { "SMALL_FLAME", "WINGS", beside_start_is("CELL_LANTERN"), "SPARK", "RELIGHT" },
    },
    hound = { presses = { "B" }, { "ALARM", "BARK", doing("WALKING") } },
    keg = {
        presses = { "Down", "Select", "Select", "B", "Down", 12, "B", "Left", 30 },
        { "EMBER", "FUSE_HISS", beside_start_is("CELL_AIR") },
    },
}

local defenders = { name = nes.rooms[1]:match("(%w+)%.room$") }
defenders.acts = DRILLS[defenders.name]

function defenders.enter()
    siege.wait_for_room()
end

function defenders.provoke()
    local presses = defenders.acts.presses
    for index, buttons in ipairs(presses) do
        if not tonumber(buttons) then
            nes.press(buttons, tonumber(presses[index + 1] or ""))
        end
    end
end

return defenders
