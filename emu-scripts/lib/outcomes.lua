-- Follows the probe _outcome, and holds it to its promise of keeping a result for 30 frames.
local nes = require("nes")

local outcomes = {}

local PLAYING, LOST = nes.constants.OUTCOME_PLAYING, nes.constants.OUTCOME_LOST
local LEAST_FRAMES = 30
local NAMES = { [nes.constants.OUTCOME_WON] = "won ", [LOST] = "lost " }

local seen = ""

function outcomes.watch()
    local last, since = PLAYING, 0
    nes.each_frame(function()
        local outcome = nes.read("_outcome")
        if outcome ~= last then
            nes.check.that(last == PLAYING or nes.frame() - since >= LEAST_FRAMES,
                "_outcome keeps a result for " .. LEAST_FRAMES .. " frames")
            nes.check.between(outcome, PLAYING, LOST, "_outcome")
            seen, last, since = seen .. (NAMES[outcome] or ""), outcome, nes.frame()
        end
    end)
end

-- The results so far, such as "lost won ".
function outcomes.seen()
    return seen
end

return outcomes
