-- Writes to the picture unit: none while it draws, no colour $0D, and none dropped by the queue.
local cartridge = require("lib.cartridge")
local code = require("lib.code")
local console = require("lib.console")
local hooks = require("lib.hooks")
local interrupts = require("lib.interrupts")

local PPU_STATUS, OAM_DATA = 0x2002, 0x2004
local PPU_SCROLL, PPU_ADDRESS, PPU_DATA = 0x2005, 0x2006, 0x2007
local PALETTE, ADDRESS_SPACE = 0x3F00, 0x4000
local BLACKER_THAN_BLACK = 0x0D -- Some televisions take it for a sync pulse.
local PRE_RENDER_LINE, PICTURE_END = -1, 240
local SCROLL_COPIED = PRE_RENDER_LINE + 256 / 341 -- The scroll may be set until then.
local OAM_LINES = 20 -- After these a PAL console refreshes OAM, though vblank goes on.

-- The most cycles into vblank at which VRAM or OAM was written with the picture on.
local video = { worst_vblank_cycles = 0 }

local function forbid_while_drawing(what, from_line)
    local line = console.scanline()
    if console.picture_on and line >= from_line and line < PICTURE_END then
        hooks.fail("%s while the picture is drawn (line %d)", what, math.floor(line))
    end
end

local function memory_written(what)
    if console.picture_on then
        forbid_while_drawing(what, PRE_RENDER_LINE)
        local cycles = console.cycles_since_vblank()
        if cycles < console.vblank_cycles and cycles > video.worst_vblank_cycles then
            video.worst_vblank_cycles = cycles
        end
    end
end

-- A DMA is seen here too, as 256 writes.
hooks.on_write(OAM_DATA, function()
    memory_written("OAM write")
    if console.picture_on and console.cycles_since_vblank() > OAM_LINES * console.line_cycles then
        hooks.fail("OAM write after the first %d lines of vblank", OAM_LINES)
    end
end)

local vram_address, high_byte, is_second_write = 0, 0, false

hooks.on_instructions(code.reads_of(PPU_STATUS), function() is_second_write = false end)
hooks.on_write(PPU_SCROLL, function(register, value)
    if interrupts.current() ~= "irq" then
        forbid_while_drawing("scroll or address write outside an IRQ", SCROLL_COPIED)
    end
    if register == PPU_ADDRESS and is_second_write then
        vram_address = high_byte * 256 + value
    elseif register == PPU_ADDRESS then
        high_byte = value
    end
    is_second_write = not is_second_write
end, 2)

local function step_address()
    vram_address = vram_address + console.address_step
end

hooks.on_instructions(code.reads_of(PPU_DATA), step_address)
hooks.on_write(PPU_DATA, function(_, value)
    memory_written("VRAM write")
    if vram_address % ADDRESS_SPACE >= PALETTE and value % 0x40 == BLACKER_THAN_BLACK then
        hooks.fail("colour $0D written to palette entry %d", vram_address % 0x20)
    end
    step_address()
end)

-- Nothing means to use the registers' mirrors, and a write there would pass every check above.
hooks.on_write(PPU_DATA + 1, function(address)
    hooks.fail("stray write to $%04X, a mirror of a PPU register", address)
end, ADDRESS_SPACE - PPU_DATA - 1)

hooks.on_execute("vram_overflow", function()
    local caller = memory.readword(0x100 + memory.getregister("s") + 1)
    hooks.fail("a VRAM packet was dropped (called from %s)", cartridge.describe(caller))
end)

return video
