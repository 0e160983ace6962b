-- The map editor's tray, outline, messages and settings, on a new map.
-- run:
-- run: --region pal
require("watchdog.sentences")
local editor = require("players.map_editor")
local nes = require("nes")
local tiles = require("models.command_tiles")
local view = require("models.command_view")
local watchdog = require("watchdog")
local workshop = require("players.workshop")
require("watchdog.text")

local K = nes.constants

local function check_outline(colour, what)
    nes.wait(4)
    local corners = 0
    for at = nes.label("_oam"), nes.label("_oam") + 255, 4 do
        if memory.readbyte(at) < 240 and memory.readbyte(at + 1) == K.TILE_SITE_CORNER then
            nes.check.equal(memory.readbyte(at + 2) % 4, colour, "the outline's palette " .. what)
            corners = corners + 1
        end
    end
    nes.check.equal(corners, 4, "its corners")
end

local function names_every_item()
    for tab, items in ipairs(editor.TABS) do
        for thing, item in ipairs(items) do
            workshop.open_tray_at(tab - 1, thing - 1)
            if #item > 1 then
                editor.expect(item:sub(3))
            end
        end
    end
    nes.press("A")
end

-- The tray's start is drawn with the tiles of the map's, in the rows that follow the view's.
local function shows_real_art()
    workshop.move_to(19, 15)
    workshop.open_tray_at(0, 0)
    nes.wait(20)
    local shown = view.all()[1]
    for tile = 0, 15 do
        local across, down = tile % 4, math.floor(tile / 4)
        nes.check.equal(view.tile_at(shown, 26 + across, (shown.y + shown.height) / 8 + down),
            tiles.at(1, 6 + across, 8 + down)[1].tile, "a tile of the tray's start")
    end
    nes.press("A")
    editor.check_picture()
end

local function top_of_view()
    return nes.pixels(0, view.all()[1].first_line, view.WIDTH, 48)
end

-- Flags, water and grass move, but change fewer pixels than one strip has.
local function has_changed_from(picture)
    local now, count = top_of_view(), 0
    for at = 1, #now, 4 do
        count = count + (now:sub(at, at + 3) ~= picture:sub(at, at + 3) and 1 or 0)
    end
    return count > 400
end

local function check_changes_at_once(button, what)
    nes.wait(20)
    local before = top_of_view()
    nes.hold(button)
    nes.wait()
    nes.release()
    nes.wait_until(function() return has_changed_from(before) end, 6, what)
    local first = top_of_view()
    nes.wait(6)
    nes.check.that(not has_changed_from(first), what .. " in one frame")
end

-- The ring wraps in the tray, in the land, or not at all, as the view goes down.
local function shows_whole_trays()
    for y = 15, 0, -5 do
        workshop.move_to(19, y)
        workshop.open_tray_at(1, 0)
        nes.press("A")
        check_changes_at_once("Select", "the tray to open")
        check_changes_at_once("Down", "the tray to turn")
        check_changes_at_once("A", "the tray to close")
    end
    editor.check_picture()
end

local function keeps_things_on_grass()
    editor.put("1 barracks", 19, 15)
    editor.expect("That needs bare grass")
    check_outline(K.PAINT_RED, "on bamboo")
    workshop.move_to(19, 11)
    check_outline(K.PAINT_GREEN, "on grass")
    nes.press("A")
    nes.check.equal(editor.item_at(18, 11), "1 barracks", "what is kept on the map at its edge")
    editor.expect("2 of 24 buildings")
    editor.put("~", 19, 12)
    editor.expect("Something is in the way")
    nes.press("Select")
    nes.press("B")
    editor.expect("[buildings] Red")
    editor.erase(19, 12)
    editor.expect("1 of 24 buildings")
    editor.check_picture()
end

local function refused(words)
    nes.press("Start")
    editor.wait()
    editor.expect(words)
end

local function says_what_is_wrong()
    workshop.move_to(16, 11)
    editor.expect("Start for Red")
    nes.press("B")
    refused("Red has no keep")
    editor.erase(4, 5)
    refused("Blue has no keep")
    nes.press("A")
    editor.erase(0, 0)
    editor.stroke("B", "Right", 1)
    editor.erase(1, 1)
    editor.stroke("B", "Left", 1)
    editor.put("S", 0, 0)
    editor.expect("Start for Blue")
    editor.put("V", 1, 2)
    editor.stroke("A", "Right", 1)
    refused("This start's workers have no room")
    nes.check.equal(nes.read("bench.x") + nes.read("bench.y"), 0, "the cursor's way to that start")
    editor.check_picture()
    editor.erase(2, 2)
    editor.test()
    nes.check.equal(editor.pieces()["2,2"], "1 worker", "what the match has in the cleared cell")
    nes.check.equal(nes.read("command.scenario.skill", 1), K.SKILL_EASY, "the enemy")
    editor.come_back()
end

local function hidden_units()
    local count = 0
    for unit = 0, K.MAX_UNITS - 1 do
        count = count + (nes.read("_unit_looks", unit) >= K.LOOK_HIDDEN and 1 or 0)
    end
    return count
end

local function comes_back_with_every_unit()
    for x = 10, 12 do
        editor.put("2 tank", x, 8)
    end
    editor.test()
    local at_first
    nes.on_execute("_view_open", function() at_first = hidden_units() end)
    editor.come_back()
    nes.wait(60)
    nes.check.equal(at_first, hidden_units(), "the units hidden as the editor fades in")
end

local function changes_every_setting()
    for _, case in ipairs({
        { "width", 13, "[16 wide]" }, { "width", 4, "[20 wide]" }, { "height", 1, "[17 high]" },
        { "fog", 1, "[fog off]" }, { "enemy", 3, "[red practice]" },
        { "starts", 1, "[starts random]" }, { "sun", 6, "[sun at dawn]" },
        { "flares", 1, "power on   surges off  [flares on]" },
        { "power", 1, "[power off]  surges off   flares off" }, { "sun", 2, "[sun at dusk]" },
    }) do
        editor.adjust(case[1], case[2])
        editor.expect(case[3])
    end
    nes.check.equal(editor.item_at(19, 0), "#", "land that was cut off, and has come back")
    editor.check_picture()
end

workshop.open()
editor.open()
editor.check_picture()
editor.expect("A:place")
names_every_item()
shows_real_art()
shows_whole_trays()
keeps_things_on_grass()
says_what_is_wrong()
comes_back_with_every_unit()
changes_every_setting()
editor.play_about(600)
editor.check_picture()
watchdog.lag.check_none()
