-- The sapper's single moves, for scripts that follow no recorded solution.
local nes = require("nes")
local siege = require("players.siege")

local sapper = {}

local SWING_FRAMES = 10

function sapper.column()
    return math.floor((nes.read("siege.x") + 8) / 16)
end

-- Digs, builds or lights in a direction such as "Up+Right".
function sapper.work(direction)
    local before = nes.read("siege.actions")
    nes.press("B+" .. direction, 3)
    nes.wait(SWING_FRAMES)
    nes.check.equal(nes.read("siege.actions"), before + 1, "the actions after B+" .. direction)
end

function sapper.run_until(direction, condition, what)
    nes.hold(direction)
    nes.wait_until(condition, 400, what)
    nes.release()
end

function sapper.run_to(column)
    local x, is_left = 16 * column, column < sapper.column()
    sapper.run_until(is_left and "Left" or "Right", function()
        return is_left and nes.read("siege.x") <= x or not is_left and nes.read("siege.x") >= x
    end, "column " .. column)
end

-- Returns the frames from the press until the room is ready again.
function sapper.restart()
    nes.hold("Select")
    nes.wait(2)
    local pressed = nes.frame()
    nes.press("Select+Start", 2)
    nes.release()
    siege.wait_for_room()
    return nes.frame() - pressed
end

function sapper.undo()
    nes.hold("Select")
    nes.wait(2)
    nes.press("Select+Left", 2)
    nes.release()
    siege.wait_for("playing")
    nes.wait(2)
end

return sapper
