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
    local function add(first, count, listener)
        local alone = { listener }
        for address = first, first + count - 1 do
            local others = listeners_at[address]
            listeners_at[address] = others and { listener, unpack(others) } or alone
        end
        register(first, count, dispatch)
    end
    local function remove(address, listener)
        local others = {}
        for _, other in ipairs(listeners_at[address]) do
            others[#others + 1] = other ~= listener and other or nil
        end
        listeners_at[address] = others
        if #others == 0 then
            register(address, 1, nil)
        end
    end
    return add, remove
end

local add_execute = sharing(memory.registerexec)
local add_write, remove_write = sharing(memory.registerwrite)

-- Calls listener() before the instruction at a label, in that label's bank only, or at an address.
function hooks.on_execute(place, listener)
    if type(place) == "number" then
        return add_execute(place, 1, listener)
    end
    hooks.on_instructions({ cartridge.label_offset(place) }, listener)
end

-- Calls listener(address, value) after each write to `count` addresses (one unless given).
function hooks.on_write(first, listener, count)
    add_write(first, count or 1, listener)
end

hooks.forget_write = remove_write

-- Calls listener() before each instruction in a list of offsets in the ROM file.
function hooks.on_instructions(offsets, listener)
    for _, offset in ipairs(offsets) do
        local is_mapped = cartridge.mapped_test(offset)
        add_execute(cartridge.place(offset), 1, function()
            if is_mapped() then
                listener()
            end
        end)
    end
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

-- Fails the run from inside a hook, and says where the program was.
function hooks.fail(format, ...)
    if not first_error then
        keep_error(format:format(...) .. ", at " .. cartridge.describe(memory.getregister("pc")))
    end
end

function hooks.raise_held_error()
    if first_error then
        error(first_error, 0)
    end
end

return hooks
