-- At a press, all of a page's lines that are out of date go together, each comes back whole, and
-- the others do not blink.
-- run:
-- run: --font wide
-- run: --font wide --rom compo
local campaign = require("players.campaign")
local files = require("lib.files")
local frontier_pages = require("players.frontier_pages")
local nes = require("nes")
local page = require("models.command_page")
local pages = require("players.command_pages")
local title = require("players.title")
local watchdog = require("watchdog")

local NAMETABLE, ROW_TILES, TILE_BYTES = 0x2000, 32, 16
local ROOM_AFTER_A_STORY, MISSIONS = 9, #pages.missions

local function is_wide()
    return nes.read("options.font") == nes.constants.FONT_WIDE
end

local function line(name, row, column, tiles)
    return { name = name, row = row, column = column, tiles = tiles }
end

-- The pixels of the line's tiles, or "" if they are blank.
local function look(at)
    local pixels = ppu.readbyterange(NAMETABLE + at.row * ROW_TILES + at.column, at.tiles)
        :gsub(".", function(tile)
            return ppu.readbyterange(tile:byte() * TILE_BYTES, TILE_BYTES)
        end)
    return pixels:find("%Z") and pixels or ""
end

-- By line: its look before a press as [0], and in each of the frames that follow.
local function film(lines, button, frames)
    local films = {}
    for index, at in ipairs(lines) do
        films[index] = { [0] = look(at) }
    end
    nes.hold(button)
    nes.wait()
    nes.release()
    for frame = 1, frames do
        nes.wait()
        for index, at in ipairs(lines) do
            films[index][frame] = look(at)
        end
    end
    return films
end

-- Notes in each line whether it `stayed`, and its `longest_wait` for new words.
local function turn(lines, button, frames)
    for index, looks in ipairs(film(lines, button, frames)) do
        local at, old, new = lines[index], looks[0], looks[frames]
        at.stayed = old == new
        for frame, seen in ipairs(looks) do
            if seen ~= new then
                nes.check.that(old ~= new, at.name .. " does not blink")
                nes.check.that(seen == "",
                    ("%s is new or blank, %d frames after %s"):format(at.name, frame, button))
                at.longest_wait = math.max(at.longest_wait or 0, frame)
            end
        end
    end
    watchdog.lag.check_none()
end

-- The line must have changed just if these patterns match differently in the two maps' files.
local function check_follows(at, from, to, ...)
    local is_alike = true
    for _, pattern in ipairs({ ... }) do
        is_alike = is_alike and files.read(from):match(pattern) == files.read(to):match(pattern)
    end
    nes.check.equal(at.stayed, is_alike, ("whether %s stayed for %s"):format(at.name, to))
end

local function size_of(path)
    local map = page.read_map(path)
    return #map[1] .. " by " .. #map
end

local function check_wait(at, narrow, wide)
    nes.check.between(at.longest_wait or 0, 0, is_wide() and wide or narrow,
        "frames for which " .. at.name .. " is blank")
end

local function province_map()
    local room = line("the room", 25, 2, 28)
    local lines = { line("the fortress", 23, 2, 28), room, line("the buttons", 27, 2, 28) }
    campaign.enter_password(campaign.password(ROOM_AFTER_A_STORY, ROOM_AFTER_A_STORY + 1,
        ROOM_AFTER_A_STORY + 2))
    for button in ("Left Left Right Right"):gmatch("%S+") do
        turn(lines, button, 15)
    end
    check_wait(room, 2, 10)
end

-- Its two lines are blank together at the press, and are typed from the left.
local function story()
    local lines = { line("the upper line", 24, 2, 28), line("the lower line", 26, 2, 28) }
    nes.press("A")
    campaign.wait_for("story")
    nes.wait(is_wide() and 200 or 70)
    for index, looks in ipairs(film(lines, "A", is_wide() and 200 or 70)) do
        local name, new = lines[index].name, looks[#looks]
        nes.check.that(looks[0] ~= "" and new ~= "" and new ~= looks[0], name .. " has new words")
        nes.check.that(looks[1] == "", name .. " is blank at the press")
        for frame, seen in ipairs(looks) do
            local typed = seen:gsub("%z+$", "")
            nes.check.that(new:sub(1, #typed) == typed,
                ("%s has no scraps in frame %d"):format(name, frame))
        end
    end
    watchdog.lag.check_none()
end

local function skirmishes()
    local name, size = line("the map's name", 8, 19, 10), line("its size", 9, 19, 11)
    local sun, skill = line("its sun", 10, 19, 11), line("the enemy", 18, 19, 10)
    local hint = line("its hint", 23, 2, 28)
    local lines = { name, size, sun, skill, hint, line("its number", 7, 19, 10),
        line("the players", 13, 19, 10), line("their note", 14, 19, 11),
        line("the enemy's note", 19, 19, 11) }
    title.accept("COMMAND")
    pages.wait_for("gate")
    turn({ line("the gate's note", 22, 3, 26) }, "Right", 15)
    nes.press("A")
    pages.wait_for("muster")
    for number, from in ipairs(pages.skirmishes) do
        local to = pages.skirmishes[number + 1] or pages.skirmishes[1]
        turn(lines, "Right", 20)
        nes.check.equal(size.stayed, size_of(from) == size_of(to), "whether the size stayed")
        check_follows(sun, from, to, "\nsun:", "\npower: on")
    end
    check_wait(name, 1, 3)
    check_wait(hint, 8, 15)
    nes.press("Down")
    for _, seats in ipairs({ "versus", "allies", "one player" }) do
        turn(lines, "Right", 15)
        nes.check.equal(skill.stayed, seats == "one player", "whether the enemy stayed: " .. seats)
    end
end

local function missions()
    local name, goal = line("the mission's name", 5, 2, 12), line("its goal", 23, 2, 24)
    local standing, hint = line("its standing", 21, 19, 11), line("its hint", 24, 2, 28)
    local lines = { name, goal, standing, hint, line("its password", 22, 19, 11),
        line("the tally", 5, 19, 11) }
    title.open_mission(MISSIONS)
    pages.wait_for("briefing")
    nes.press("B")
    pages.wait_for("missions")
    for mission = MISSIONS, 2, -1 do
        turn(lines, (mission - 1) % 8 < 4 and "Left" or "Right", 20)
        nes.check.equal(nes.read("_match_mission"), mission - 1, "the mission")
        nes.check.equal(standing.stayed, mission < MISSIONS, "whether the standing stayed")
        check_follows(goal, pages.missions[mission], pages.missions[mission - 1],
            "\ngoal:[^\n]*", "\nlimit:[^\n]*")
    end
    check_wait(name, 1, 3)
    check_wait(hint, 8, 15)
end

local function frontier_gate()
    local lines = { line("the land", 20, 21, 6), line("the gate's hint", 23, 3, 26) }
    title.accept("FRONTIER")
    frontier_pages.wait_for("gate")
    for button in ("Right Up Right Down Left Left"):gmatch("%S+") do
        turn(lines, button, 15)
    end
end

province_map()
story()
if nes.board ~= "unrom" then
    for _, visit in ipairs({ skirmishes, missions, frontier_gate }) do
        nes.reset()
        visit()
    end
end
