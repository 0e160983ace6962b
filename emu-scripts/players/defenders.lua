-- Provokes each defender, by pad, in his own room of tests/rooms/defenders.
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")

local constants = nes.constants

local function doing(name)
    return function() return nes.read("siege.defender_doing", 0) == constants["DEFENDER_" .. name] end
end

local function facing_right()
    return nes.read("siege.room.defender_facing", 0) == constants.FACING_RIGHT
end

local function beside_start_is(kind)
    return function()
        return nes.read("siege.room.cells", nes.read("siege.room.start") + 1) == constants[kind]
    end
end

-- `buttons` are held for `frames`. Each act has the icon and sound that warn of a deed, the test
-- that the deed is done, and any icon and sound that go with it.
local DRILLS = {
    guard = { buttons = "Down", { "QUERY", "ALERT", facing_right } },
    sniper = { buttons = "Right", frames = 20, { "SIGHTS", "AIM", doing("FIRING"), "BULLET", "RIFLE" } },
    cannon = { buttons = "Down", { "SPARK", "CANNON_FUSE", doing("FIRING"), "SHELL", "CANNON" } },
    oni = {
        buttons = "Down", then_tap = "B",
        { "ALARM", "ROAR", doing("WALKING") },
        { "LEVEL_CLUB", "ALERT", beside_start_is("CELL_AIR"), "CHIP", "SMASH" },
    },
    tengu = {
        buttons = "B",
        { "SMALL_FLAME", "WINGS", beside_start_is("CELL_LANTERN"), "SPARK", "RELIGHT" },
    },
    hound = { buttons = "B", { "ALARM", "BARK", doing("WALKING") } },
}

local defenders = { name = nes.rooms[1]:match("(%w+)%.room$") }
defenders.acts = DRILLS[defenders.name]

function defenders.enter()
    title.choose("SIEGE")
    siege.wait_for_room()
end

function defenders.provoke()
    local drill = defenders.acts
    nes.press(drill.buttons, drill.frames)
    if drill.then_tap then
        nes.press(drill.then_tap)
    end
end

return defenders
