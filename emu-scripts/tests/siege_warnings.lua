-- Each defender is seen and heard to give warning before he acts, and so is a keg.
-- run: --pack tests/rooms/defenders/guard.room
-- run: --pack tests/rooms/defenders/sniper.room
-- run: --pack tests/rooms/defenders/cannon.room
-- run: --pack tests/rooms/defenders/oni.room --rom compo
-- run: --pack tests/rooms/defenders/tengu.room
-- run: --pack tests/rooms/defenders/hound.room
-- run: --pack tests/rooms/defenders/keg.room
local defenders = require("players.defenders")
local files = require("lib.files")
local nes = require("nes")
local sprites = require("lib.sprites")
local watchdog = require("watchdog")

local LEAST_SEEN = 10 -- frames
local LEAST_NOTICE = 20 -- frames from the sound to the deed
local PATIENCE = 600

local score = files.read(("%s/%s/score.h"):format(nes.build, nes.board))
local asked_at = {}
nes.on_execute("_sound_play", function()
    local name = score:match("EFFECT_([%u_]+) " .. memory.getregister("a") .. "\n")
    asked_at[name] = asked_at[name] or nes.frame()
end)

local function shows(icon)
    return sprites.shows(nes.constants["ICON_" .. icon])
end

local function watch(icon, sound, is_done, deed_icon, deed_sound)
    local seen = 0
    nes.wait_until(function() return not is_done() end, PATIENCE, "something to do")
    nes.wait_until(function()
        seen = seen + (asked_at[sound] and shows(icon) and 1 or 0)
        return is_done()
    end, PATIENCE, "the deed")
    nes.check.that(asked_at[sound], sound .. " is asked for before the deed")
    nes.check.between(nes.frame() - asked_at[sound], LEAST_NOTICE, PATIENCE, "the frames of notice")
    nes.check.between(seen, LEAST_SEEN, PATIENCE, "the frames in which " .. icon .. " shows")
    if deed_icon then
        nes.wait_until(function() return shows(deed_icon) and asked_at[deed_sound] end,
            LEAST_NOTICE, deed_icon .. " and " .. deed_sound)
    end
end

defenders.enter()
nes.wait(2)
for _, act in ipairs(defenders.acts) do
    nes.check.that(not shows(act[1]), act[1] .. " does not show before there is cause")
end
asked_at = {}
defenders.provoke()
for _, act in ipairs(defenders.acts) do
    watch(unpack(act))
end
watchdog.lag.check_none()
