-- Counts what Command's rules report, from now on, by CommandEvent.
local nes = require("nes")

local events = { seen = setmetatable({}, { __index = function() return 0 end }) }

nes.on_execute("_report", function()
    local kind = memory.readbyte(nes.read_word("sp"))
    events.seen[kind] = events.seen[kind] + 1
end)

-- Waits for one more.
function events.await(kind, frames)
    local before = events.seen[kind]
    nes.wait_until(function() return events.seen[kind] > before end, frames, "event " .. kind)
end

return events
