-- Works the title menu by pad, and the pages between it and play.
local frontier_pages = require("players.frontier_pages")
local nes = require("nes")
local pages = require("players.command_pages")

-- ITEMS are the games, and MENU is what this cartridge lists.
local title = { ITEMS = { "SIEGE", "COMMAND", "COMMAND FOR TWO" } }
title.HERON_FORD, title.TWIN_FORDS, title.TWO_ARMIES = "Heron Ford", "Twin Fords", "Two Armies"
title.MENU = nes.board == "unrom" and { "SIEGE" } or { "TOUR", unpack(title.ITEMS) }
if nes.board ~= "unrom" then
    table.insert(title.MENU, "FRONTIER")
end
table.insert(title.MENU, "PASSWORD")
if nes.board ~= "unrom" then
    table.insert(title.MENU, "WORKSHOP")
end
table.insert(title.MENU, "OPTIONS")

local is_showing, is_listening = false, false
nes.on_execute("reset", function() is_showing, is_listening = false, false end)
nes.on_call("_title_screen", function() is_showing = true end, function()
    is_showing, is_listening = false, false
end)
local has_options_open = false
nes.on_execute("reset", function() has_options_open = false end)
nes.on_call("_options_page", function() has_options_open, is_listening = true, false end,
    function() has_options_open = false end)
nes.on_execute("_menu_move", function() is_listening = is_showing and not has_options_open end)

local rules_running
nes.on_execute("_title_screen", function() rules_running = nil end)
for _, rules in ipairs({ "_siege_step", "_command_slice" }) do
    if nes.has_label(rules) then
        nes.on_execute(rules, function() rules_running = rules end)
    end
end

function title.is_showing()
    return is_showing
end

-- Waits until the title has faded in and reads the pad.
function title.wait()
    nes.wait_until(function() return is_listening end, 300, "the title menu")
end

-- Returns once a game that was just accepted is being played. Siege's opening takes a press, and so
-- does its map, for the room that is offered. `choices` are those of command_pages.muster,
-- or of frontier_pages.pass_gate.
function title.wait_for_game(item, choices)
    if item == "FRONTIER" then
        frontier_pages.pass_gate(choices or {})
    elseif item ~= "SIEGE" and nes.has_label("_muster_page") then
        if item == "COMMAND" then
            pages.pass_gate("SKIRMISH")
        end
        pages.muster(choices or {})
    end
    local rules = item == "SIEGE" and "_siege_step" or "_command_slice"
    local function is_asked()
        return nes.read("_campaign_page") ~= nes.constants.PAGE_NONE
    end
    while rules_running ~= rules do
        nes.wait_until(function() return rules_running == rules or is_asked() end, 300,
            item .. " to begin")
        if is_asked() then
            nes.press("Start")
            nes.wait_until(function() return not is_asked() end, 60, "the page to close")
        end
    end
end

local font_to_choose = require("lib.options").font

-- From power-on, or the title, to the press that takes an item.
function title.accept(item)
    if font_to_choose then
        local font = font_to_choose
        font_to_choose = nil
        require("players.options").set({ font = font })
    end
    title.wait()
    for _ = 1, #title.MENU do
        if title.MENU[nes.read("_title_choice") + 1] == item then
            return nes.press("Start")
        end
        nes.press("Down")
    end
    error("the title has no item " .. item, 2)
end

-- From power-on, or the title, to the first frame of play.
function title.choose(item, choices)
    title.accept(item)
    title.wait_for_game(item, choices)
end

-- From power-on, or the title, by password to the briefing of a mission, counted from 1.
function title.open_mission(mission)
    title.accept("PASSWORD")
    require("players.campaign").spell(pages.password(mission))
    nes.press("Start")
end

-- The same, and on to its first frame of play.
function title.choose_mission(mission)
    title.open_mission(mission)
    require("players.briefing").pass()
end

return title
