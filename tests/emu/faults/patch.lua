-- usage: patch.lua FAULT OUT.nes
-- Writes a copy of the cartridge with one byte changed.
local cartridge = require("lib.cartridge")
local files = require("lib.files")
local nes = require("nes")

local function offset_of_member(path)
    local label = "_" .. path:match("^[%w_]+")
    return cartridge.label_offset(label) + nes.address(path) - nes.label(label)
end

-- Each gives an offset in the file and the byte to put there.
local FAULTS = {
    soft_earth = function()
        return offset_of_member("siege_cell_flags") + nes.constants.CELL_EARTH, 0
    end,
    frail_workers = function()
        return offset_of_member(("command_units[%d].health"):format(nes.constants.UNIT_WORKER)), 1
    end,
    other_room = function()
        local room = files.read(nes.build .. "/levels/siege/01-first-cut.bin")
        return cartridge.image:find(room, 1, true) - 1, nes.constants.CELL_LADDER
    end,
}

local offset, byte = FAULTS[nes.arguments[1]]()
files.write(nes.arguments[2],
    cartridge.image:sub(1, offset) .. string.char(byte) .. cartridge.image:sub(offset + 2))
