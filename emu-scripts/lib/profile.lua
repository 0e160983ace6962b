-- Counts the CPU cycles spent in a routine, without those of interrupts that break into it.
local hooks = require("lib.hooks")
local interrupts = require("lib.interrupts")

local profile = {}

-- Returns a table that keeps up with the routine's calls, and their total, worst and mean cycles.
-- Its so_far() is the total with that of a call still under way.
function profile.routine(label)
    local meter, running_since = { calls = 0, total = 0, worst = 0, mean = 0 }, nil
    hooks.on_call(label, function()
        running_since = interrupts.own_cycles()
        return running_since
    end, function(started)
        local cycles = interrupts.own_cycles() - started
        running_since = nil
        meter.calls, meter.total = meter.calls + 1, meter.total + cycles
        meter.worst, meter.mean = math.max(meter.worst, cycles), meter.total / meter.calls
    end)
    function meter.so_far()
        local is_running = running_since and not interrupts.current()
        return meter.total + (is_running and interrupts.own_cycles() - running_since or 0)
    end
    return meter
end

return profile
