-- No unofficial opcode anywhere in the build, whether or not this run reaches it.
local cartridge = require("lib.cartridge")

local offset = require("lib.code").unofficial[1]
if offset then
    error(("unofficial opcode $%02X, at %s"):format(cartridge.image:byte(offset + 1),
        cartridge.describe(cartridge.place(offset))), 0)
end
