-- stress-siege is as busy as it claims to be, and has no lag frame.
-- run: --region ntsc
-- run: --region pal
local nes = require("nes")
local stress = require("players.siege_stress")
local watchdog = require("watchdog")

local C = nes.constants
local CHAIN_FRAMES = 120 -- at most, from one keg's blast to the next

local frames, blasts, actions_at_fuse, defenders_at_fuse = 0, {}, nil, 0
local most_falling, crashes, built = 0, 0, {}

local function count_cells(kind)
    local count = 0
    for _, contents in ipairs({ nes.bytes("siege.room.cells"):byte(1, -1) }) do
        count = count + (bit.band(contents, C.SIEGE_KIND_MASK) == kind and 1 or 0)
    end
    return count
end

local function count_defenders()
    local _, gone = nes.bytes("siege.defender_doing"):gsub("%z", "")
    return C.SIEGE_DEFENDER_LIMIT - gone
end

local next_event = 0
local function watch_play()
    frames = frames + 1
    most_falling = math.max(most_falling, count_cells(C.CELL_FALLING))
    if not actions_at_fuse and count_cells(C.CELL_LIT_FUSE) > 0 then
        actions_at_fuse, defenders_at_fuse = nes.read("siege.actions"), count_defenders()
    end
    while next_event ~= nes.read("siege.next_event") do
        local kind = nes.read("siege.event_kind", next_event)
        if kind == C.EVENT_BLAST and actions_at_fuse then
            blasts[#blasts + 1] = frames
        elseif kind == C.EVENT_LIGHT and actions_at_fuse and #blasts < 3 then
            nes.check.equal(nes.read("siege.actions"), actions_at_fuse, "one light for all the kegs")
        elseif kind == C.EVENT_CRASH then
            crashes = crashes + 1
        end
        next_event = (next_event + 1) % C.SIEGE_EVENT_RING
    end
end

stress.play(function()
    nes.check.equal(nes.read("siege.room.sky"), C.SKY_NIGHT, "the sky")
    nes.each_frame(function()
        local scene = nes.read("_siege_scene")
        if scene == C.SCENE_PLAYING and #built == 0 then
            watch_play()
        elseif scene == C.SCENE_FALLING then
            built[#built + 1] = count_cells(C.CELL_MASONRY) + count_cells(C.CELL_TIMBER)
                + count_cells(C.CELL_SHAKING) + count_cells(C.CELL_FALLING)
        end
    end)
end)

nes.check.that(frames >= 600, "600 frames of play")
nes.check.equal(defenders_at_fuse, 6, "the defenders standing when the fuse catches")
nes.check.that(#blasts >= 3, "three kegs go off")
nes.check.between(math.max(blasts[2] - blasts[1], blasts[3] - blasts[2]), 1, CHAIN_FRAMES,
    "the frames between blasts")
nes.check.that(most_falling >= 5 and crashes > 0, "masonry falls and lands")
nes.check.that(math.max(unpack(built)) > 0, "the set piece has something to bring down")
nes.check.equal(built[#built], 0, "what still stands after the set piece")
watchdog.lag.check_none()
