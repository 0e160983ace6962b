-- Follows the CPU into and out of NMI and IRQ handlers.
local cartridge = require("lib.cartridge")
local code = require("lib.code")
local hooks = require("lib.hooks")

-- Cycles spent in each kind of handler since power-on.
local interrupts = { cycles = { nmi = 0, irq = 0 } }

local ENTRY_CYCLES = 7
local RTI = 0x40

local running = {}
local inner_cycles = { [0] = 0 } -- By depth: the cycles of interrupts that broke into that level.

-- "nmi", "irq", or nil in the main program.
function interrupts.current()
    return running[#running] and running[#running].kind
end

-- A clock that stands still while the code now running is interrupted.
function interrupts.own_cycles()
    return debugger.getcyclescount() - inner_cycles[#running]
end

local function enter(kind)
    running[#running + 1] = { kind = kind, started = debugger.getcyclescount() - ENTRY_CYCLES }
    inner_cycles[#running] = 0
end

local function leave()
    if #running > 0 then
        local inner = inner_cycles[#running]
        local handler = table.remove(running)
        local cycles = debugger.getcyclescount() - handler.started
        interrupts.cycles[handler.kind] = interrupts.cycles[handler.kind] + cycles - inner
        inner_cycles[#running] = inner_cycles[#running] + cycles
    end
end

hooks.on_instructions(code.interrupt_returns, leave)
hooks.on_execute(cartridge.vector("reset"), function() running = {} end)
hooks.on_execute(cartridge.vector("nmi"), function() enter("nmi") end)
-- A board with no IRQ points the vector at another handler, or at a bare RTI.
local irq = cartridge.vector("irq")
if irq ~= cartridge.vector("nmi") and irq ~= cartridge.vector("reset")
    and cartridge.image:byte(cartridge.offset(irq) + 1) ~= RTI then
    hooks.on_execute(irq, function() enter("irq") end)
end

return interrupts
