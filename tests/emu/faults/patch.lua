-- usage: patch.lua FAULT OUT.nes
-- Writes a copy of the cartridge with one byte changed.
local cartridge = require("lib.cartridge")
local files = require("lib.files")
local nes = require("nes")

local RTS, UNOFFICIAL_NOP = 0x60, 0x1A

-- Each gives an offset in the file and the byte to put there.
local FAULTS = {
    soft_earth = function()
        return cartridge.label_offset("_siege_cell_flags") + nes.constants.CELL_EARTH, 0
    end,
    idle_slices = function()
        return cartridge.label_offset("_command_slice"), RTS
    end,
    library_opcode = function()
        return cartridge.offset(nes.label("_memcpy")), UNOFFICIAL_NOP
    end,
    other_room = function()
        local shelf = cartridge.label_offset("_shelf")
        local low, high = cartridge.image:byte(shelf + 3, shelf + 4) -- the first room's offset
        return shelf + high * 256 + low, 0 -- its start
    end,
}

local offset, byte = FAULTS[nes.arguments[1]]()
files.write(nes.arguments[2],
    cartridge.image:sub(1, offset) .. string.char(byte) .. cartridge.image:sub(offset + 2))
