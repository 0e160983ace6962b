-- Works the Tour's page by pad. Stops are named as in tour.h, such as "BATTLE".
local nes = require("nes")
local title = require("players.title")

local tour = {}

local is_showing, is_listening = false, false
nes.on_execute("reset", function() is_showing, is_listening = false, false end)
nes.on_call("_tour_page", function() is_showing = true end, function() is_showing = false end)
nes.on_call("_fade_in_quickly", function() end, function() is_listening = is_showing end)
nes.on_execute("_fade_out_quickly", function() is_listening = false end)

function tour.is_showing()
    return is_showing
end

function tour.glimpse(stop)
    nes.wait_until(function() return is_listening end, 600, "the Tour's page")
    nes.check.equal(nes.read("_tour_stop"), nes.constants["TOUR_" .. stop], "the stop on offer")
end

-- A page that follows play takes only Start until the pad has been at rest.
function tour.wait_for(stop)
    tour.glimpse(stop)
    nes.wait(35)
end

function tour.open()
    title.accept("TOUR")
    tour.wait_for("COLLAPSE")
end

function tour.turn(button, stop)
    nes.press(button)
    tour.wait_for(stop)
end

function tour.go_to(stop)
    tour.open()
    for _, next_stop in ipairs({ "BLAST", "BATTLE", "FRONTIER", "WORKSHOP", "END" }) do
        if nes.read("_tour_stop") ~= nes.constants["TOUR_" .. stop] then
            tour.turn("Right", next_stop)
        end
    end
end

function tour.play(pad)
    nes.press("Start", nil, pad)
    nes.wait_until(function() return not is_showing end, 60, "the page to close")
end

return tour
