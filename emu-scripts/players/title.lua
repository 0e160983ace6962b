-- Works the title menu by pad.
local nes = require("nes")

local title = { ITEMS = { "SIEGE", "COMMAND", "COMMAND FOR TWO" } }

local is_showing, is_listening = false, false
nes.on_execute("reset", function() is_showing, is_listening = false, false end)
nes.on_call("_title_screen", function() is_showing = true end, function()
    is_showing, is_listening = false, false
end)
nes.on_execute("_menu_move", function() is_listening = is_showing end)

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

-- Returns once a game that was just accepted is being played.
function title.wait_for_game(item)
    local rules = item == "SIEGE" and "_siege_step" or "_command_slice"
    nes.wait_until(function() return rules_running == rules end, 300, item .. " to begin")
end

-- From power-on, or the title, to the first frame of play.
function title.choose(item)
    title.wait()
    for _ = 1, #title.ITEMS do
        if title.ITEMS[nes.read("_title_choice") + 1] == item then
            nes.press("Start")
            return title.wait_for_game(item)
        end
        nes.press("Down")
    end
    error("the title has no item " .. item, 2)
end

return title
