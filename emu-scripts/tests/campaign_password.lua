-- A password is refused, mended and accepted; and the ending notices a room left behind.
-- run:
-- run: --rom compo
local campaign = require("players.campaign")
local files = require("lib.files")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.text")

local MESSAGE = { 16, 184, 224, 7 }
local last = #nes.rooms
local good = campaign.password(2, last, last + 1)

local sounds = {}
nes.on_execute("_sound_play", function() sounds[#sounds + 1] = memory.getregister("a") end)

local messages = {}
local function check_new_message(what)
    nes.wait(30)
    local message = nes.pixels(unpack(MESSAGE))
    nes.check.that(not messages[message], "new words for " .. what)
    messages[message] = true
end

local function check_refused(password, what)
    campaign.spell(password)
    local heard = #sounds
    nes.press("Start")
    check_new_message(what)
    nes.check.that(#sounds == heard + 1 and sounds[#sounds] ~= sounds[heard],
        "a sound for " .. what)
    nes.check.that(campaign.is_on("password"), what .. " is refused")
    nes.check.equal(campaign.shown_password(), password, "the dials after " .. what)
end

title.accept("PASSWORD")
campaign.wait_for("password")
nes.press("B")
title.wait()
title.accept("PASSWORD")
campaign.wait_for("password")
check_new_message("the challenge")
local other_kind = nes.board == "unrom" and "PASSWORD_FULL_SIEGE" or "PASSWORD_COMPO_SIEGE"
check_refused(campaign.password(4, 5, 6, nes.constants[other_kind]), "the other cartridge's")
check_refused(good:sub(1, 2) .. (good:sub(3, 3) == "X" and "V" or "X") .. good:sub(4), "a slip")
campaign.spell(good)
nes.press("Start")
campaign.wait_for("map")
nes.check.equal(campaign.shown_password(), good, "the map's password")
nes.check.equal(campaign.room(), last, "the room on offer")
for room = last, 1, -1 do
    campaign.point_at(room)
    nes.check.equal(campaign.state(room), (room == 2 or room == last) and "open" or "solved",
        "room " .. room)
end

-- An older password takes nothing away.
nes.press("B")
campaign.enter_password(campaign.password(2, 3, 4))
nes.check.equal(campaign.shown_password(), good, "the map's password after an older one")

local written = {}
nes.on_execute("_panel_centre", function()
    local words = memory.getregister("a") + 0x100 * memory.getregister("x")
    written[memory.readbyterange(words, 60):match("[^\n]*")] = true
end)

local function check_ending(verdict)
    local wanted = files.read(nes.root .. "/levels/story/" .. verdict):match("[^\n]+")
    written = {}
    nes.wait_until(function() return campaign.is_on("story") end, 1200, "the ending")
    for _ = 1, 200 do
        if campaign.is_on("tally") then
            break
        end
        nes.press("A")
    end
    nes.check.that(written[wanted], "the ending tells " .. verdict)
    nes.wait(60)
    nes.press("A")
    campaign.wait_for("map")
end

campaign.pick(last)
siege.win_room()
check_ending("ending-rooms-left.txt")
nes.check.equal(campaign.room(), 2, "the room on offer after the ending")
campaign.pick(2)
siege.win_room()
check_ending("ending-all-solved.txt")
watchdog.lag.check_none()
