-- Writes the pads of every frame as an FCEUX movie that plays from power-on.
local files = require("lib.files")
local frames = require("lib.frames")
local options = require("lib.options")
local pads = require("lib.pads")

-- A movie's columns, lowest bit of the pad first.
local LETTERS = "RLDUTSBA"

assert(options.region ~= "dendy", "a movie cannot say that it is for a Dendy")

local lines = {
    "version 3", "emuVersion 20605", "rerecordCount 0",
    "palFlag " .. (options.region == "pal" and 1 or 0),
    "NewPPU " .. (options.ppu == "new" and 1 or 0),
    "romFilename " .. options.rom:match("([^/]*)%.nes$"),
    "romChecksum " .. rom.gethash("base64"),
    "guid 00000000-0000-0000-0000-000000000000",
    "fourscore 0", "port0 1", "port1 1", "port2 0",
}

local function columns(pad)
    return (LETTERS:gsub("()(.)", function(position, letter)
        return bit.band(pads.held(pad), 2 ^ (position - 1)) ~= 0 and letter or "."
    end))
end

frames.on("before", function()
    lines[#lines + 1] = ("|0|%s|%s||"):format(columns(1), columns(2))
end)
frames.on("finish", function()
    files.write(options.record, table.concat(lines, "\n") .. "\n")
end)
