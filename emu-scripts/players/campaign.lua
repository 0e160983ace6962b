-- Works Siege's story pages, province map and password dials by pad. Rooms count from 1.
local nes = require("nes")
local title = require("players.title")

local campaign = { ALPHABET = "23467CDFJLMQRTVX" }
local C = nes.constants

function campaign.is_on(page)
    return nes.read("_campaign_page") == C["PAGE_" .. page:upper()]
end

-- The page is "story", "map", "start_over", "password", "tally" or "victory".
function campaign.wait_for(page)
    return nes.wait_until(function() return campaign.is_on(page) end, 600, "the page " .. page)
end

local function is_playing()
    return campaign.is_on("none") and nes.read("_siege_scene") == C.SCENE_PLAYING
        and nes.read("siege.phase") == C.PHASE_WAITING
end

local steps = 0
nes.on_execute("_siege_step", function() steps = steps + 1 end)

-- Skips any story, up to what follows it, and names that: "room", "map", "tally" or "victory".
function campaign.skip_story()
    local found
    repeat
        local before = steps
        nes.wait_until(function()
            found = steps > before and is_playing() and "room"
            for _, page in ipairs({ "story", "map", "tally", "victory" }) do
                found = found or campaign.is_on(page) and page
            end
            return found
        end, 1200, "a room or a page")
        if found == "story" then
            nes.press("Start")
            nes.wait_until(function() return not campaign.is_on("story") end, 60, "the story's end")
        end
    until found ~= "story"
    return found
end

-- The room under the map's pointer.
function campaign.room()
    return nes.read("_campaign_room") + 1
end

-- As the map shows it: "shut", "open", "solved" or "medalled".
function campaign.state(room)
    for _, name in ipairs({ "shut", "open", "solved", "medalled" }) do
        if nes.read("_map_states", room - 1) == C["ROOM_" .. name:upper()] then
            return name
        end
    end
end

function campaign.point_at(room)
    campaign.wait_for("map")
    for _ = 1, math.abs(room - campaign.room()) do
        nes.press(room < campaign.room() and "Left" or "Right")
    end
    nes.check.equal(campaign.room(), room, "the room chosen on the map")
end

-- From the map to the room's first frame.
function campaign.pick(room)
    campaign.point_at(room)
    nes.press("A")
    nes.wait_until(function() return not campaign.is_on("map") end, 10, "the map to close")
    nes.check.equal(campaign.skip_story(), "room", "what follows the map")
end

local function choose(n, k)
    return k == 0 and 1 or choose(n - 1, k - 1) * n / k
end

-- The password of a kind and a number, worked out as docs/saves.md says.
function campaign.spelling(kind, number)
    number = bit.bxor(kind * 0x4000 + number, 0x9D6B)
    local letters, check = {}, 0xFF
    for place = 1, 4 do
        letters[place], number = number % 16, math.floor(number / 16)
        check = bit.bxor(check, letters[place] * 16)
        for _ = 1, 4 do
            check = bit.bxor(check * 2, check >= 0x80 and 0x12F or 0)
        end
    end
    letters[5], letters[6] = math.floor(check / 16), check % 16
    for place, letter in ipairs(letters) do
        letters[place] = campaign.ALPHABET:sub(letter + 1, letter + 1)
    end
    return table.concat(letters)
end

-- The password whose three open rooms are these. The kind is this cartridge's unless given.
function campaign.password(first, second, third, kind)
    kind = kind or (nes.board == "unrom" and C.PASSWORD_COMPO_SIEGE or C.PASSWORD_FULL_SIEGE)
    local number = choose(first - 1, 1) + choose(second - 1, 2) + choose(third - 1, 3)
    return campaign.spelling(kind, number)
end

-- The password on the map or the dials.
function campaign.shown_password()
    return (nes.bytes("password"):gsub(".", function(letter)
        return campaign.ALPHABET:sub(letter:byte() + 1, letter:byte() + 1)
    end))
end

-- Turns only the dials that are wrong.
function campaign.spell(password)
    campaign.wait_for("password")
    for dial = 0, #password - 1 do
        local wanted = campaign.ALPHABET:find(password:sub(dial + 1, dial + 1)) - 1
        local turns = (wanted - nes.read("password", dial) + 8) % 16 - 8
        local moves = turns == 0 and 0 or dial - nes.read("_password_dial")
        for _ = 1, math.abs(moves) do
            nes.press(moves < 0 and "Left" or "Right")
        end
        for _ = 1, math.abs(turns) do
            nes.press(turns < 0 and "Down" or "Up")
        end
    end
    nes.check.equal(campaign.shown_password(), password, "the dials")
end

-- From the title to the map.
function campaign.enter_password(password)
    title.accept("PASSWORD")
    campaign.spell(password)
    nes.press("Start")
    campaign.wait_for("map")
end

-- From the title to the room's first frame, with every room before it solved.
function campaign.go_to_room(room)
    campaign.enter_password(campaign.password(room, room + 1, room + 2))
    campaign.pick(room)
end

return campaign
