-- Neither stack may outgrow its place, nor the VRAM queue run up to the CPU stack above it.
local console = require("lib.console")
local hooks = require("lib.hooks")
local label = require("lib.cartridge").label

local STACK_PAGE = 0x100
local GUARD_SIZE = 2

local cpu_start, c_start = label("__CPU_STACK_START__"), label("__C_STACK_START__")

-- Sizes and high-water marks, in bytes.
local stacks = {
    cpu_size = label("__CPU_STACK_SIZE__"), cpu_depth = 0,
    c_size = label("__C_STACK_SIZE__"), c_depth = 0,
}

local function is_push(address)
    return address == STACK_PAGE + memory.getregister("s")
end

-- Only the first push to each byte is news, so the hook leaves the bytes it has seen.
local function on_stack_write(address)
    if is_push(address) then
        stacks.cpu_depth = math.max(stacks.cpu_depth, cpu_start + stacks.cpu_size - address)
        hooks.forget_write(address, on_stack_write)
    end
end
hooks.on_write(cpu_start, on_stack_write, stacks.cpu_size)

-- Before the program has booted, it is clearing RAM.
hooks.on_write(cpu_start - GUARD_SIZE, function(address)
    if is_push(address) and console.booted then
        hooks.fail("the CPU stack overflowed its %d bytes", stacks.cpu_size)
    elseif console.booted then
        hooks.fail("the VRAM queue reached the %d bytes below the CPU stack", GUARD_SIZE)
    end
end, GUARD_SIZE)

-- The low byte of cc65's stack pointer is enough, and is never seen half written.
hooks.on_write(label("sp"), function(_, low_byte)
    local depth = (c_start + stacks.c_size - low_byte) % 0x100
    if depth > stacks.c_depth and console.booted then
        stacks.c_depth = depth
        if depth > stacks.c_size then
            hooks.fail("the C stack overflowed its %d bytes", stacks.c_size)
        end
    end
end)

return stacks
