-- Reads the cartridge's variables by name, with the layout that emu-scripts/layout found.
local cartridge = require("lib.cartridge")
local files = require("lib.files")
local options = require("lib.options")

local state = { layout_path = options.build .. "/emu/layout.txt" }

local layout = files.read(state.layout_path)
local members = {}
for path, offset, size, element, sign in layout:gmatch("member (%S+) (%d+) (%d+) (%d+) (%a+)") do
    members[path] = {
        label = "_" .. path:match("^[%w_]+"), offset = tonumber(offset), size = tonumber(size),
        element = tonumber(element), signed = sign == "signed",
    }
end

state.constants = setmetatable({}, {
    __index = function(_, name) error("the headers have no constant " .. name, 2) end,
})
for name, value in layout:gmatch("constant (%S+) (%S+)") do
    state.constants[name] = tonumber(value)
end

local function member(path)
    return members[path] or error(("%s has no member %s"):format(state.layout_path, path), 3)
end

function state.size(path)
    return member(path).size
end

-- A name is a C path such as "siege.room.goal", or a label such as "_outcome".
function state.address(name)
    if members[name] or name:find(".", 1, true) then
        return cartridge.label(member(name).label) + member(name).offset
    end
    return cartridge.label(name)
end

-- A number, or one element of an array counting from 0. A bare label is read as bytes.
function state.read(name, index)
    local found, address = members[name], state.address(name)
    index = index or 0
    if not found then
        return memory.readbyte(address + index)
    end
    if index < 0 or (found.size > 0 and index * found.element >= found.size) then
        error(("%s has no element %d"):format(name, index), 2)
    end
    local value, range = 0, 1
    for byte = 0, found.element - 1 do
        value = value + range * memory.readbyte(address + index * found.element + byte)
        range = range * 256
    end
    return found.signed and value >= range / 2 and value - range or value
end

function state.read_word(label, index)
    return memory.readword(cartridge.label(label) + 2 * (index or 0))
end

-- A whole struct or array, as a string.
function state.bytes(path)
    return memory.readbyterange(state.address(path), state.size(path))
end

return state
