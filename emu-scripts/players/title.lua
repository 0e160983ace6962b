-- Works the title menu by pad.
local nes = require("nes")

-- ITEMS are the games, and MENU is what this cartridge lists.
local title = { ITEMS = { "SIEGE", "COMMAND", "COMMAND FOR TWO" } }
title.HERON_FORD, title.TWIN_FORDS, title.TWO_ARMIES = 0, 1, 2
title.MENU = nes.board == "unrom" and { "SIEGE" } or { unpack(title.ITEMS) }
table.insert(title.MENU, "PASSWORD")

local is_showing, is_listening = false, false
nes.on_execute("reset", function() is_showing, is_listening = false, false end)
nes.on_call("_title_screen", function() is_showing = true end, function()
    is_showing, is_listening = false, false
end)

local is_mustering, muster_listens = false, false
if nes.has_label("_muster_page") then
    nes.on_execute("reset", function() is_mustering, muster_listens = false, false end)
    nes.on_call("_muster_page", function() is_mustering = true end, function()
        is_mustering, muster_listens = false, false
    end)
end
nes.on_execute("_menu_move", function() is_listening, muster_listens = is_showing, is_mustering end)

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

function title.wait_for_muster()
    nes.wait_until(function() return muster_listens end, 300, "the muster page")
end

-- `choices` may give a map, counted from 0, and a SEATS_ constant.
local function muster(choices)
    title.wait_for_muster()
    local function turn_to(label, wanted, button)
        nes.wait_until(function()
            return not wanted or nes.read(label) == wanted or nes.press(button)
        end, 20, "the muster's " .. label)
    end
    turn_to("_page_map", choices.map, "Right")
    turn_to("_seating", choices.seats, "Down")
    nes.press("Start")
end

-- Returns once a game that was just accepted is being played. Siege's opening takes a press, and so
-- does its map, for the room that is offered.
function title.wait_for_game(item, choices)
    if item ~= "SIEGE" and nes.has_label("_muster_page") then
        muster(choices or {})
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

-- From power-on, or the title, to the press that takes an item.
function title.accept(item)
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

return title
