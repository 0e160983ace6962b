-- usage: jobs/film.lua FOLDER
-- Saves twenty frames a second of the attract mode: a keg brings a tower down, and armies meet.
local camera = require("lib.camera")
local nes = require("nes")

local FRAMES_APART = 3

-- In the order of the attract mode's reels. Frames count from a reel's start.
local SCENES = {
    {},
    { order = 2, first = 420, last = 660 },
    { order = 1, first = 270, last = 620 },
}

local function is_playing()
    return nes.read("_demo") == nes.constants.DEMO_PLAYING
end

for _, scene in ipairs(SCENES) do
    nes.wait_until(function() return not is_playing() end, 3600, "the title")
    nes.wait_until(is_playing, 1200, "a demonstration")
    for frame = scene.first or 1, scene.last or 0, FRAMES_APART do
        camera.shoot_in(frame, ("%d-%04d"):format(scene.order, frame))
    end
end
nes.wait(SCENES[#SCENES].last + 2)
