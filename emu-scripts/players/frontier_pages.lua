-- Works Frontier's pages by pad.
local nes = require("nes")

local pages = {}

local CONTINUE, NEW, FIRST_DIGIT, DIGITS = 0, 1, 2, 4
local ROUTINES = {
    gate = "_expedition_gate_page", results = "_reckoning_page", pause = "_survey_page",
}

-- A page listens once it has faded in. The gate's question counts as the gate, and the list of
-- controls as the pause.
local showing, listening
if nes.has_label(ROUTINES.gate) then
    local function show(page)
        showing, listening = page, nil
    end
    nes.on_execute("reset", function() show(nil) end)
    for page, routine in pairs(ROUTINES) do
        if nes.has_label(routine) then
            nes.on_call(routine, function() show(page) end, function() show(nil) end)
        end
    end
    nes.on_call("_fade_in_quickly", function() end, function() listening = showing end)
    nes.on_execute("_fade_out_quickly", function() listening = nil end)
    nes.on_execute("_command_slice", function() listening = showing == nil and "match" or nil end)
end

-- The page is a key of ROUTINES, or "match".
function pages.wait_for(page)
    return nes.wait_until(function() return listening == page end, 400, "Frontier's " .. page)
end

-- Presses a button that closes this page, and waits for another.
function pages.turn(button, page)
    nes.press(button)
    nes.wait_until(function() return not listening end, 30, "the page to close")
    return pages.wait_for(page)
end

-- With the gate's pointer on New.
function pages.dial(seed)
    for digit = 0, DIGITS - 1 do
        nes.press("Right")
        nes.check.equal(nes.read("_expedition_choice"), FIRST_DIGIT + digit, "the gate's pointer")
        local function digit_of(number) return math.floor(number / 16 ^ (DIGITS - 1 - digit)) end
        local turns = (digit_of(seed) - digit_of(nes.read_word("_expedition_seed"))) % 16
        for _ = 1, math.min(turns, 16 - turns) do
            nes.press(turns < 8 and "Up" or "Down")
        end
    end
end

-- Continues the saved expedition, if there is one. With `choices.new` or a `choices.seed`, erases
-- it and founds another. Returns as the last page closes.
function pages.pass_gate(choices)
    pages.wait_for("gate")
    local is_live = nes.read("_expedition_choice") == CONTINUE
    local must_erase = is_live and (choices.new or choices.seed)
        or not is_live and nes.bytes("ledger"):sub(1, 2) == "KF"
            and nes.read("ledger.body.expedition.status") ~= nes.constants.EXPEDITION_NONE
    if is_live and must_erase then
        nes.press("Down")
        nes.check.equal(nes.read("_expedition_choice"), NEW, "the gate's pointer")
    end
    if choices.seed then
        pages.dial(choices.seed)
    end
    if must_erase then
        pages.turn("A", "gate")
        nes.press("Down")
    end
    nes.press("A")
end

-- Takes the pause's cursor to a pixel.
function pages.point_at(x, y)
    local function steer(label, wanted, back, forth)
        local function gap() return math.abs(wanted - nes.read(label)) end
        local function way() return wanted < nes.read(label) and back or forth end
        nes.hold(way())
        nes.wait_until(function() return gap() < 6 end, 200, "the cursor to come near")
        nes.release()
        nes.wait(2)
        nes.wait_until(function() return gap() == 0 or nes.press(way()) end, 20, "the cursor")
    end
    steer("_survey_x", x, "Left", "Right")
    steer("_survey_y", y, "Up", "Down")
end

-- From any time after the Keep has fallen.
function pages.go_to_results()
    nes.wait_until(function() return showing == "results" or nes.press("Start") end, 200,
        "the match to close")
    pages.wait_for("results")
end

return pages
