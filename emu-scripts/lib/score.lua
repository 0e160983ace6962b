-- The cartridge's songs and effects by name, and which songs it has asked for.
local files = require("lib.files")
local nes = require("nes")

-- `songs` holds names by number, `effects` numbers by name, and `heard` is a set of songs' names.
local score = { songs = {}, effects = {}, heard = {} }

local header = files.read(("%s/%s/score.h"):format(nes.build, nes.board))
for kind, macro, number in header:gmatch("#define (%u+)_([%u_]+) (%d+)") do
    local name = macro:lower():gsub("_", "-")
    if kind == "SONG" then
        score.songs[tonumber(number)] = name
    else
        score.effects[name] = tonumber(number)
    end
end

local playing
nes.on_execute("reset", function() playing = nil end)
-- music_stop comes this way too, with the number of no song.
nes.on_execute("_music_play", function()
    playing = score.songs[memory.getregister("a")]
    if playing then
        score.heard[playing] = true
    end
end)

function score.playing()
    return playing
end

return score
