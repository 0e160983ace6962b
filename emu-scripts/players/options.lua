-- Works the title's Options page by pad.
local nes = require("nes")
local title = require("players.title")

local options = {}

-- In the order of the page: each one's member of `options`, and its values.
options.ROWS = {
    { name = "font", member = "font", "capitals", "mixed", "wide" },
    { name = "music", member = "music_is_off", "on", "off" },
    { name = "effects", member = "effects_are_off", "on", "off" },
    { name = "shake", member = "shake_is_off", "on", "off" },
    nes.board ~= "unrom" and { name = "cursor", member = "cursor_speed", "normal", "fast", "slow" }
        or nil,
}

local polls = 0
nes.on_execute("_menu_move", function() polls = polls + 1 end)

local function wait_for_page()
    local before = polls
    nes.wait_until(function() return polls > before end, 120, "the options to listen")
end

function options.press(button)
    nes.press(button)
    wait_for_page()
end

function options.value(row)
    return row[nes.read("options." .. row.member) + 1]
end

function options.open()
    title.accept("OPTIONS")
    wait_for_page()
end

function options.close()
    nes.press("B")
    title.wait()
end

-- On the open page. `wanted` is such as { font = "wide", shake = "off" }.
function options.change(wanted)
    for _, row in ipairs(options.ROWS) do
        for _ = 2, #row do
            if wanted[row.name] and options.value(row) ~= wanted[row.name] then
                options.press("A")
            end
        end
        nes.check.equal(options.value(row), wanted[row.name] or options.value(row), row.name)
        options.press("Down")
    end
end

-- From power-on, or the title, back to the title.
function options.set(wanted)
    options.open()
    options.change(wanted)
    options.close()
end

return options
