-- Writes a line a frame: a checksum of the picture and of the rules' state. Two runs with the same
-- pads must write the same lines, whatever RAM held at power-on.
local console = require("lib.console")
local files = require("lib.files")
local frames = require("lib.frames")
local lockstep = require("watchdog.lockstep")
local options = require("lib.options")
local screen = require("lib.screen")

local STATE_LIMIT = 0x2000
local record_size = #screen.pixels() + STATE_LIMIT

local checksums = io.popen(("split --bytes=%d --filter=cksum >%s")
    :format(record_size, files.quoted(files.prepare(options.trace))), "w")
local was_booted = false

frames.on("after", function()
    -- Until the program can write the palette, the screen is whatever colour that woke up with.
    local record = was_booted and screen.pixels() .. lockstep.last_state or ""
    checksums:write(record, ("\0"):rep(record_size - #record))
    was_booted = console.booted
end)
frames.on("finish", function() checksums:close() end)
