-- Everything a script needs, under one name: local nes = require("nes"). See docs/testing.md.
local cartridge = require("lib.cartridge")
local frames = require("lib.frames")
local hooks = require("lib.hooks")
local options = require("lib.options")
local pads = require("lib.pads")
local screen = require("lib.screen")
local state = require("lib.state")

return {
    arguments = options.arguments,
    board = cartridge.board,
    build = options.build,
    is_packed = options.packed ~= nil,
    maps = options.maps,
    region = options.region,
    rooms = options.rooms,
    root = options.root,

    wait = frames.wait,
    wait_until = frames.wait_until,
    frame = function() return frames.count end,
    each_frame = function(listener) frames.on("after", listener) end,
    reset = function()
        emu.softreset()
        frames.wait()
    end,

    hold = pads.hold,
    release = pads.release,
    press = pads.press,

    label = cartridge.label,
    has_label = cartridge.has_label,
    address = state.address,
    size = state.size,
    read = state.read,
    read_word = state.read_word,
    bytes = state.bytes,
    constants = state.constants,

    pixel = screen.pixel,
    pixels = screen.pixels,
    screenshot = screen.save,

    on_execute = hooks.on_execute,
    on_write = hooks.on_write,
    on_call = hooks.on_call,
    profile = require("lib.profile").routine,

    check = require("lib.check"),
}
