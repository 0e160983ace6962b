-- Counts the CPU cycles spent in a routine, without those of interrupts that break into it.
local hooks = require("lib.hooks")
local interrupts = require("lib.interrupts")

local profile = {}

-- Returns a table that keeps up with the routine's calls, and their total, worst and mean cycles.
function profile.routine(label)
    local meter = { calls = 0, total = 0, worst = 0, mean = 0 }
    hooks.on_call(label, interrupts.own_cycles, function(started)
        local cycles = interrupts.own_cycles() - started
        meter.calls, meter.total = meter.calls + 1, meter.total + cycles
        meter.worst, meter.mean = math.max(meter.worst, cycles), meter.total / meter.calls
    end)
    return meter
end

return profile
