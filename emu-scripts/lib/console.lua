-- The picture unit as the program has set it, and where its beam is.
local cartridge = require("lib.cartridge")
local frames = require("lib.frames")
local hooks = require("lib.hooks")
local options = require("lib.options")

local PPU_CONTROL, PPU_MASK = 0x2000, 0x2001
local NMI_ON, STEP_DOWN, PICTURE_ON = 0x80, 0x04, 0x18
local DOTS_A_LINE = 341

local TIMINGS = {
    ntsc = { dots_a_cycle = 3, vblank_lines = 20, frames_a_second = 60.0988 },
    pal = { dots_a_cycle = 3.2, vblank_lines = 70, frames_a_second = 50.007 },
    dendy = { dots_a_cycle = 3, vblank_lines = 20, frames_a_second = 50.007 },
}
local timing = TIMINGS[options.region]
local line_cycles = DOTS_A_LINE / timing.dots_a_cycle

local console = {
    frames_a_second = timing.frames_a_second,
    line_cycles = line_cycles,
    vblank_cycles = timing.vblank_lines * line_cycles,
    booted = false, -- From the first time after a reset that the program turns the NMI on.
    picture_on = false,
    address_step = 1,
}

local vblank_started = 0

-- Cycles since the NMI was due, whether or not the program has it on.
function console.cycles_since_vblank()
    return debugger.getcyclescount() - vblank_started
end

-- The line being drawn, as a fraction: below -1 in vblank, then the pre-render line, then 0 to 240.
function console.scanline()
    local cycles = console.cycles_since_vblank()
    return cycles < 0 and 240 or (cycles - console.vblank_cycles) / line_cycles - 1
end

-- A frame of FCEUX's new PPU starts with vblank; one of the old PPU starts a line before it.
frames.on("before", function()
    vblank_started = debugger.getcyclescount() + (options.ppu == "old" and line_cycles or 0)
end)

hooks.on_write(PPU_CONTROL, function(_, value)
    console.booted = console.booted or bit.band(value, NMI_ON) ~= 0
    console.address_step = bit.band(value, STEP_DOWN) ~= 0 and 32 or 1
end)
hooks.on_write(PPU_MASK, function(_, value)
    console.picture_on = bit.band(value, PICTURE_ON) ~= 0
end)
hooks.on_execute(cartridge.vector("reset"), function()
    console.booted, console.picture_on = false, false
end)

return console
