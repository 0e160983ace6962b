-- Calls Lua when the CPU runs or writes an address. FCEUX keeps one function an address and
-- crashes if it raises an error, so these share the address and hold errors until the frame ends.
local cartridge = require("lib.cartridge")

local hooks = {}

local first_error

local function keep_error(message)
    first_error = first_error or tostring(message)
end

local function sharing(register)
    local listeners_at = {}
    local function dispatch(address, _, value)
        local listeners = listeners_at[address]
        for index = 1, #listeners do
            local succeeded, message = pcall(listeners[index], address, value)
            if not succeeded then
                keep_error(message)
            end
        end
    end
    return function(first, count, listener)
        for address = first, first + count - 1 do
            listeners_at[address] = listeners_at[address] or {}
            table.insert(listeners_at[address], listener)
        end
        register(first, count, dispatch)
    end
end

local add_execute, add_write = sharing(memory.registerexec), sharing(memory.registerwrite)

-- Calls listener() before the instruction at a label, in that label's bank only, or at an address.
function hooks.on_execute(place, listener)
    if type(place) == "number" then
        return add_execute(place, 1, listener)
    end
    local is_mapped = cartridge.mapped_test(place)
    add_execute(cartridge.label(place), 1, function()
        if is_mapped() then
            listener()
        end
    end)
end

-- Calls listener(address, value) after each write to `count` addresses (one unless given).
function hooks.on_write(first, listener, count)
    add_write(first, count or 1, listener)
end

-- Calls entered() as a routine starts, and returned() with what that gave once it is back.
function hooks.on_call(label, entered, returned)
    local hooked, calls = {}, {}
    local function at_return_address(address)
        local call = calls[#calls]
        if call and call.address == address and call.stack == memory.getregister("s") then
            calls[#calls] = nil
            returned(call.token)
        end
    end
    hooks.on_execute(cartridge.vector("reset"), function() calls = {} end)
    hooks.on_execute(label, function()
        local stack = memory.getregister("s") + 2
        local address = memory.readword(0x100 + stack - 1) + 1
        if calls[#calls] and calls[#calls].stack == stack then
            return -- A loop back to the routine's first instruction.
        end
        if not hooked[address] then
            hooked[address] = true
            add_execute(address, 1, at_return_address)
        end
        calls[#calls + 1] = { address = address, stack = stack, token = entered() }
    end)
end

function hooks.raise_held_error()
    if first_error then
        error(first_error, 0)
    end
end

return hooks
