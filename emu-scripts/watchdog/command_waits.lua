-- Times what Command puts off while the rules are behind, which must not be put off for good.
local nes = require("nes")

local BAR_LINES, MAX_VIEWS = 4, 2

-- The most frames for which a view stood short of where it was wanted, and a line went unsent.
local waits = { scroll = 0, words = 0 }

local function timer(figure)
    local frames = {}
    return function(which, is_waiting)
        frames[which] = is_waiting and (frames[which] or 0) + 1 or 0
        waits[figure] = math.max(waits[figure], frames[which])
    end
end

-- Each y follows the views' x.
local function is_short_of_goal(axis)
    local wanted = (nes.read_word("_view_wanted_x", axis) + 0x8000) % 0x10000 - 0x8000
    local nearest, furthest = nes.read("_view_nearest"), nes.read_word("_view_furthest_x", axis)
    return nes.read_word("_view_x", axis) ~= math.max(nearest, math.min(wanted, furthest))
end

-- From now on.
function waits.watch()
    local time_scroll, time_words, places = timer("scroll"), timer("words"), {}
    nes.on_execute("_frame_submit", function()
        for view = 0, nes.read("_view_count") - 1 do
            for axis = view, view + MAX_VIEWS, MAX_VIEWS do
                local place = nes.read_word("_view_x", axis)
                time_scroll(axis, place == places[axis] and is_short_of_goal(axis))
                places[axis] = place
            end
        end
        for line = 0, BAR_LINES - 1 do
            time_words(line, bit.band(nes.read("_bars_unsent"), 2 ^ line) ~= 0)
        end
    end)
end

function waits.add_figures(figures)
    table.insert(figures, { "a view waits to scroll for", waits.scroll, "frames" })
    table.insert(figures, { "new words wait for", waits.words, "frames" })
end

return waits
