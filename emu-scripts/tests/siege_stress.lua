-- stress-siege is as busy as it claims to be, and has no lag frame.
-- run: --region ntsc
-- run: --region pal
-- run: --font wide
local nes = require("nes")
local siege = require("players.siege")
local stress = require("players.siege_stress")
local watchdog = require("watchdog")
require("watchdog.siege_bar")
local terrain = require("watchdog.siege_terrain")

local C = nes.constants
local CHAIN_FRAMES = 60 -- at most, from one keg's blast to the next

local frames, blasts, actions_at_fuse, kegs_past_fuse = 0, {}, nil, nil
local most_falling, crashes, is_won = 0, 0, false

local function count_defenders()
    local _, gone = nes.bytes("siege.defender_doing"):gsub("%z", "")
    return C.SIEGE_DEFENDER_LIMIT - gone
end

local function watch_fuse()
    if siege.count_cells(C.CELL_LIT_FUSE) > 0 then
        actions_at_fuse = actions_at_fuse or nes.read("siege.actions")
        nes.check.equal(count_defenders(), 6, "the defenders standing while the fuse burns")
    elseif actions_at_fuse and not kegs_past_fuse then
        kegs_past_fuse = siege.count_cells(C.CELL_KEG)
    end
end

local next_event = 0
local function watch_play()
    frames = frames + 1
    if #blasts == 0 then
        watch_fuse()
    else
        most_falling = math.max(most_falling, siege.count_cells(C.CELL_FALLING))
    end
    while next_event ~= nes.read("siege.next_event") do
        local kind = nes.read("siege.event_kind", next_event)
        if kind == C.EVENT_BLAST then
            nes.check.equal(nes.read("siege.actions"), actions_at_fuse, "one light for all kegs")
            blasts[#blasts + 1] = frames
        elseif kind == C.EVENT_CRASH and #blasts > 0 then
            crashes = crashes + 1
        end
        next_event = (next_event + 1) % C.SIEGE_EVENT_RING
    end
end

stress.play(function()
    nes.check.equal(nes.read("siege.room.sky"), C.SKY_NIGHT, "the sky")
    nes.each_frame(function()
        is_won = is_won or nes.read("siege.phase") == C.PHASE_WON
        if not is_won then
            watch_play()
        end
    end)
end)

nes.check.that(frames >= 600, "600 frames of play")
nes.check.equal(#blasts, 3, "the kegs that go off")
nes.check.equal(kegs_past_fuse, 2, "the kegs that the fuse leaves for a blast to light")
nes.check.between(math.max(blasts[2] - blasts[1], blasts[3] - blasts[2]), 1, CHAIN_FRAMES,
    "the frames between blasts")
nes.check.that(most_falling >= 5 and crashes > 0, "the blasts bring masonry down, and it lands")
terrain.check_prompt()
watchdog.lag.check_none()
