-- Works the pages round a match of Command by pad. Missions count from 1.
local files = require("lib.files")
local nes = require("nes")

local pages = {}
local K = nes.constants

local ROUTINES = {
    gate = "_gate_page", muster = "_muster_page", missions = "_mission_list_page",
    briefing = "_briefing_page", results = "_results_page", homecoming = "_homecoming_page",
}

-- A page listens once it has faded in.
local showing, listening, is_helping
if nes.has_label("_muster_page") then
    local function show(page)
        showing, listening = page, nil
    end
    nes.on_execute("reset", function() show(nil) end)
    nes.on_execute("_flow_to_match", function() show(nil) end)
    for page, routine in pairs(ROUTINES) do
        if nes.has_label(routine) then
            nes.on_call(routine, function() show(page) end, function() show(nil) end)
        end
    end
    nes.on_call("_fade_in_quickly", function() end, function() listening = showing end)
    nes.on_execute("_fade_out_quickly", function() listening = nil end)
    nes.on_call("_help_listen", function() is_helping = true end, function() is_helping = false end)
    nes.on_execute("_command_slice", function() listening = "match" end)
end

-- The page is a key of ROUTINES, or "match".
function pages.is_on(page)
    return listening == page
end

function pages.wait_for(page)
    return nes.wait_until(function() return listening == page end, 300, "Command's " .. page)
end

-- The files of the cartridge's maps, apart by their use.
pages.skirmishes, pages.missions = {}, {}
for _, path in ipairs(nes.maps) do
    local is_mission = not nes.is_packed and path:find("/campaign/[^/]*$")
    table.insert(is_mission and pages.missions or pages.skirmishes, path)
end

-- Worked out from docs/saves.md, and not by the cartridge's code.
function pages.password(mission)
    return require("players.campaign").spelling(K.PASSWORD_COMMAND, mission * 659)
end

function pages.name_of(path)
    return ("\n" .. files.read(path)):match("\nname: *([^\n]*)")
end

local function number_of(name)
    for number, path in ipairs(pages.skirmishes) do
        if pages.name_of(path) == name then
            return number - 1
        end
    end
    error("the cartridge has no map called " .. name, 0)
end

-- The way is "CAMPAIGN" or "SKIRMISH".
function pages.pass_gate(way)
    pages.wait_for("gate")
    if nes.read("_gate_choice") ~= (way == "CAMPAIGN" and 0 or 1) then
        nes.press("Right")
    end
    nes.press("Start")
end

local function press_until(button, label, wanted)
    nes.wait_until(function() return nes.read(label) == wanted or nes.press(button) end, 50,
        "the muster's " .. label)
end

local function set_dial(dial, label, wanted)
    if wanted and nes.read(label) ~= wanted then
        press_until("Down", "_muster_dial", dial)
        press_until(wanted > nes.read(label) and "Right" or "Left", label, wanted)
    end
end

-- `choices` may give a map by its name, a SEATS_ constant as seats, and a SKILL_ constant as skill,
-- without which the enemy only stands guard.
function pages.set_muster(choices)
    pages.wait_for("muster")
    set_dial(0, "_page_map", choices.map and number_of(choices.map))
    set_dial(1, "_seating", choices.seats)
    if nes.read("_seating") ~= K.SEATS_VERSUS then
        set_dial(2, "_muster_skill", choices.skill or K.SKILL_IDLE)
    end
end

-- The same, and on to the first frame of play.
function pages.muster(choices)
    pages.set_muster(choices)
    nes.press("Start")
    pages.wait_for("match")
end

-- From the list of missions, through the briefing, to the first frame of play.
function pages.begin_mission()
    pages.wait_for("missions")
    nes.press("A")
    require("players.briefing").pass()
end

-- As the results show it.
function pages.time_played()
    local seconds = nes.read("command.clock.seconds_low")
        + 256 * nes.read("command.clock.seconds_high")
    return ("%d:%02d"):format(seconds / 60, seconds % 60)
end

-- From play, by the last choice of the pause's second page.
function pages.give_up()
    nes.press("Start")
    nes.wait_until(function() return nes.read("_pause_listening") == 1 end, 120, "the chart")
    nes.press("Select")
    nes.wait_until(function() return is_helping end, 120, "the list of controls")
    nes.wait(2)
    nes.press("Down")
    nes.press("A")
    nes.wait_until(function() return not is_helping end, 10, "the list to close")
    listening = nil
end

-- From any time after the outcome.
function pages.go_to_results()
    nes.wait_until(function() return showing == "results" or nes.press("Start") end, 200,
        "the match to close")
    pages.wait_for("results")
end

-- The way is "on" or "again".
function pages.leave_results(way)
    pages.wait_for("results")
    if nes.read("_results_choice") ~= (way == "on" and 0 or 1) then
        nes.press("Down")
    end
    nes.press("A")
end

return pages
