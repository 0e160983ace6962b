-- Screenshots into the folder that is the script's first argument. They are asked for ahead, so
-- taking one costs no frame of play.
local nes = require("nes")
local screen = require("lib.screen")

local camera = {}

local due = {}
nes.each_frame(function()
    local name = due[nes.frame()]
    if name then
        screen.save_next(("%s/%s.png"):format(nes.arguments[1], name))
    end
end)

function camera.shoot_in(frames, name)
    due[nes.frame() + frames] = name
end

function camera.shoot(name)
    camera.shoot_in(20, name)
    nes.wait(22)
end

return camera
