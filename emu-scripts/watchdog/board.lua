-- On UNROM the ROM drives the bus during a bank switch, so it must hold the value being written.
local cartridge = require("lib.cartridge")
local hooks = require("lib.hooks")

if cartridge.board == "unrom" then
    local bank = 0
    hooks.on_write(cartridge.WINDOW, function(address, value)
        local in_rom = cartridge.image:byte(cartridge.offset(address, bank) + 1)
        if in_rom ~= value then
            hooks.fail("bus conflict: $%02X written over $%02X at $%04X", value, in_rom, address)
        end
        bank = value
    end, 0x10000 - cartridge.WINDOW)
end
