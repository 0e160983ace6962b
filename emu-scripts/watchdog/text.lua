-- Once required, fails the run if words are cut off by the end of their line, or if they run past
-- the column at which the next are to begin.
local cartridge = require("lib.cartridge")
local hooks = require("lib.hooks")

local pen, columns = cartridge.label("pen"), cartridge.label("text_columns")

local function check_room(length)
    if memory.readbyte(pen) + length > memory.readbyte(columns) then
        hooks.fail("%d characters from column %d do not fit a line of %d", length,
            memory.readbyte(pen), memory.readbyte(columns))
    end
end

hooks.on_execute("_text_char", function() check_room(1) end)

hooks.on_execute("_text_put", function()
    local start, length = memory.getregister("a") + 0x100 * memory.getregister("x"), 0
    while memory.readbyte(start + length) ~= 0 do
        length = length + 1
    end
    check_room(length)
end)

hooks.on_execute("_text_pad", function()
    if memory.readbyte(pen) > memory.getregister("a") then
        hooks.fail("words reach column %d, past the next at %d", memory.readbyte(pen),
            memory.getregister("a"))
    end
end)
