-- Writes a line a frame: a checksum of the picture and of the rules' state. Two runs with the same
-- pads must write the same lines, whatever RAM held at power-on.
local cartridge = require("lib.cartridge")
local console = require("lib.console")
local files = require("lib.files")
local frames = require("lib.frames")
local hooks = require("lib.hooks")
local lockstep = require("watchdog.lockstep")
local options = require("lib.options")
local screen = require("lib.screen")

local STATE_LIMIT = 0x2000
local LINE_BYTES = 256 * 4
local record_size = #screen.pixels() + STATE_LIMIT

local checksums = io.popen(("split --bytes=%d --filter=cksum >%s")
    :format(record_size, files.quoted(files.prepare(options.trace))), "w")
local was_booted = false

-- FCEUX spoils the sprite row that it is fetching when a band's scroll is written. So a band's
-- first line depends on the IRQ's exact cycle, and that on how long a blank battery took to refuse.
local first_lines = {}
if cartridge.has_label("_band_line") then
    hooks.on_write(cartridge.label("_band_line"), function(_, line)
        if line == 0 then
            first_lines = {}
        else
            first_lines[line] = true
        end
    end)
end

local function steady_pixels()
    local pixels = screen.pixels()
    for line in pairs(first_lines) do
        pixels = pixels:sub(1, line * LINE_BYTES) .. ("\0"):rep(LINE_BYTES)
            .. pixels:sub((line + 1) * LINE_BYTES + 1)
    end
    return pixels
end

frames.on("after", function()
    -- Until the program can write the palette, the screen is whatever colour that woke up with.
    local record = was_booted and steady_pixels() .. lockstep.last_state or ""
    checksums:write(record, ("\0"):rep(record_size - #record))
    was_booted = console.booted
end)
frames.on("finish", function() checksums:close() end)
