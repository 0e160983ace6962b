-- Both pads. Buttons are names such as "A" or "Right+B", or a byte of the bits in rom/buttons.h.
local frames = require("lib.frames")
local options = require("lib.options")
local constants = require("lib.state").constants

local pads = {}

local FCEUX_NAMES = {
    A = "A", B = "B", Select = "select", Start = "start",
    Up = "up", Down = "down", Left = "left", Right = "right",
}

local held, is_taken = { 0, 0 }, false

function pads.bits(buttons)
    if type(buttons) == "number" then
        return buttons
    end
    local bits = 0
    for name in buttons:gmatch("[^%s+]+") do
        if not FCEUX_NAMES[name] then
            error("no button '" .. name .. "': use A, B, Select, Start, Up, Down, Left or Right", 0)
        end
        bits = bit.bor(bits, constants["BUTTON_" .. name:upper()])
    end
    return bits
end

-- From the next frame on, exactly these buttons are down. The pad is 1 unless given.
function pads.hold(buttons, pad)
    assert(held[pad or 1], "the pad is 1 or 2")
    held[pad or 1], is_taken = pads.bits(buttons), true
end

function pads.release(pad)
    pads.hold(0, pad)
end

function pads.held(pad)
    return held[pad or 1]
end

-- Adds buttons to those held for `count` frames (two unless given), then lets them go for two.
function pads.press(buttons, count, pad)
    local before = pads.held(pad)
    pads.hold(bit.bor(before, pads.bits(buttons)), pad)
    frames.wait(count or 2)
    pads.hold(before, pad)
    frames.wait(2)
end

-- Until a script first holds a button, the pads are left to whatever else may work them.
local function send()
    for pad, bits in ipairs(is_taken and held or {}) do
        local down = {}
        for name, fceux_name in pairs(FCEUX_NAMES) do
            down[fceux_name] = bit.band(bits, pads.bits(name)) ~= 0
        end
        joypad.set(pad, down)
    end
end

if not options.movie then
    frames.on("before", send)
end

return pads
