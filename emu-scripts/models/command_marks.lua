-- The tiles of the marks that the first view shows, by their use.
local nes = require("nes")

local K, marks = nes.constants, {}

local function tiles(first, past)
    local shown = {}
    for mark = first, past - 1 do
        local tile = nes.read("_mark_tiles", mark)
        shown[#shown + 1] = tile ~= 0 and tile or nil
    end
    return shown
end

function marks.effects()
    return tiles(0, K.FIRST_GAUGE_MARK)
end

function marks.gauges()
    return tiles(K.FIRST_GAUGE_MARK, K.FIRST_SHIKIGAMI_MARK)
end

return marks
