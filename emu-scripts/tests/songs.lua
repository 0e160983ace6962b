-- Goes by pad to where each song is played. Given "music" or "effects", it first switches that off,
-- and then holds the APU to it in each game and across resets. The tests that reach the two endings
-- check their songs.
-- run:
-- run: -- music
-- run: -- effects
-- run: --rom compo -- music
local campaign = require("players.campaign")
local nes = require("nes")
local options = require("players.options")
local pages = require("players.command_pages")
local score = require("lib.score")
local siege = require("players.siege")
local title = require("players.title")

local APU, CHANNELS, CHANNEL_REGISTERS = 0x4000, 4, 4
local LISTENING_FRAMES = 40
local ROOMS = { stockade = 1, cliff = 9, castle = 17, temple = 25, iron = 33, ["set-piece"] = 8 }
local MISSIONS = { march = 1, onslaught = 2, vigil = 4 }

local switched_off = nes.arguments[1]

-- The writes that made a sound, by whether an effect's voice or the music's had the channel.
local sounded = { music = 0, effects = 0 }
local voices = nes.address("voice_hold")
for channel = 0, CHANNELS - 1 do
    nes.on_write(APU + channel * CHANNEL_REGISTERS, function(_, control)
        if control % 16 > 0 then
            local source = memory.readbytesigned(voices + CHANNELS + channel) >= 0 and "effects"
                or "music"
            sounded[source] = sounded[source] + 1
        end
    end)
end

local function hear(song)
    local before = sounded.music
    nes.wait(LISTENING_FRAMES)
    nes.check.equal(score.playing(), song, "the song")
    nes.check.equal(sounded.music > before, switched_off ~= "music", song .. " sounding")
end

local function visit_room(song)
    campaign.enter_password(campaign.password(ROOMS[song], ROOMS[song] + 1, ROOMS[song] + 2))
    hear("map")
    campaign.pick(ROOMS[song])
    hear(song)
end

local function visit_mission(song)
    title.open_mission(MISSIONS[song])
    pages.wait_for("briefing")
    hear("council")
    require("players.briefing").pass()
    hear(song)
end

local function visit_frontier()
    title.choose("FRONTIER")
    hear("frontier")
end

local function in_turn(visit, songs)
    for _, song in ipairs(songs) do
        visit(song)
        nes.reset()
    end
end

title.wait()
if switched_off then
    options.set({ [switched_off] = "off" })
    nes.wait(LISTENING_FRAMES)
    sounded[switched_off] = 0
end
hear("title")

visit_room("stockade")
siege.pause()
if nes.board ~= "unrom" then
    nes.reset()
    in_turn(visit_room, switched_off and {} or { "cliff", "castle", "temple", "iron", "set-piece" })
    in_turn(visit_mission, switched_off and { "march" } or { "march", "onslaught", "vigil" })
    visit_frontier()
end

for source, writes in pairs(sounded) do
    nes.check.equal(writes > 0, source ~= switched_off, "any sound from the " .. source)
end
