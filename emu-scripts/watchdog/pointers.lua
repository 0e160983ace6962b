-- Fails on a read of $4020-$7FFF through a pointer, for a board with nothing there. FCEUX has no
-- hook for reads, so this looks at each such instruction as it runs, which is slow.
local cartridge = require("lib.cartridge")
local code = require("lib.code")
local hooks = require("lib.hooks")

local FIRST_UNMAPPED = 0x4020
local C_STACK = cartridge.label("sp") -- the commonest by far, and stacks.lua holds it

local function watch(offset, opcode, operand)
    local adds_y = opcode % 0x20 >= 0x10
    local is_mapped = cartridge.mapped_test(offset)
    hooks.on_execute(cartridge.place(offset), function()
        local address = adds_y and memory.readword(operand) + memory.getregister("y")
            or memory.readword((operand + memory.getregister("x")) % 0x100)
        if address >= FIRST_UNMAPPED and address < cartridge.WINDOW and is_mapped() then
            hooks.fail("a pointer leads to $%04X, and this board has no work RAM", address)
        end
    end)
end

for _, offset in ipairs(code.indirect) do
    local opcode, operand = cartridge.image:byte(offset + 1, offset + 2)
    if operand ~= C_STACK then
        watch(offset, opcode, operand)
    end
end
