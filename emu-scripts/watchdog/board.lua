-- On UNROM the ROM drives the bus during a bank switch, so it must hold the value being written.
-- Nothing answers at $4020-$7FFF, except the mapper of the competition's multicart.
local cartridge = require("lib.cartridge")
local code = require("lib.code")
local hooks = require("lib.hooks")

local FIRST_UNMAPPED = 0x4020

if cartridge.board == "unrom" then
    local bank = 0
    hooks.on_write(cartridge.WINDOW, function(address, value)
        local in_rom = cartridge.image:byte(cartridge.offset(address, bank) + 1)
        if in_rom ~= value then
            hooks.fail("bus conflict: $%02X written over $%02X at $%04X", value, in_rom, address)
        end
        bank = value
    end, 0x10000 - cartridge.WINDOW)

    if code.below_rom[1] then
        error("an instruction names work RAM, which this board lacks, at "
            .. cartridge.describe(cartridge.place(code.below_rom[1])), 0)
    end
    hooks.on_write(FIRST_UNMAPPED, function(address)
        hooks.fail("$%04X is written, and this board has no work RAM", address)
    end, cartridge.WINDOW - FIRST_UNMAPPED)
end
