-- usage: jobs/frame_costs.lua siege|command|versus|frontier win|random|stress
-- Plays a game and prints where its frames' cycles went. Only frames with the picture on count.
local console = require("lib.console")
local interrupts = require("lib.interrupts")
local monkey = require("players.monkey")
local nes = require("nes")
local title = require("players.title")
local watchdog = require("watchdog")

local RANDOM_FRAMES = 2000

-- The routines of each subsystem. None calls another in its list.
local SUBSYSTEMS = {
    siege = {
        { "rules", "_siege_step" },
        { "sprites", "_figures_draw", "_bar_draw", "_particles_draw_large",
            "_particles_draw_small" },
        { "terrain", "_terrain_paint_one" },
        { "bar", "_bar_update" },
        { "sound", "sound_update" },
    },
    command = {
        { "walking", "_walk_units" },
        { "units' turns", "_unit_turn" },
        { "routes", "_flood_continue" },
        { "fog", "_fog_step" },
        { "buildings and magic", "_three_building_turns", "_world_tick" },
        { "opponent", "_opponent_think" },
        { "sun and power", "_sun_tick", "_sun_work" },
        { "pads and orders", "_control_read", "_control_catch_up", "_camera_aim" },
        { "view", "_view_begin", "_view_follow", "_view_finish" },
        { "sprites", "_paint_pointer", "_paint_field" },
        { "effects", "_follow_rules" },
        { "bars and chores", "_bars_send", "_do_chores" },
        { "sound", "sound_update" },
    },
}

local mode, play = nes.arguments[1], nes.arguments[2]
local game = mode == "siege" and mode or "command"
local item = mode == "versus" and "COMMAND FOR TWO" or mode:upper()

local terrain = game == "siege" and require("watchdog.siege_terrain")

local function report(what, value, unit)
    print(("%s %s %s%s, %s: %.0f %s"):format(mode, play, nes.region,
        nes.board == "unrom" and " compo" or "", what, value, unit))
end

-- Each gauge samples the growth of a running total of cycles once a frame.
local gauges, frames = {}, 0

local function add_gauge(name, total)
    gauges[#gauges + 1] = { name = name, total = total, last = total(), sum = 0, worst = 0 }
end

-- Frames of Siege's play that had no time to draw something.
local function count_frames_without(label)
    local count = { frames = 0, calls = 0 }
    nes.on_execute(label, function() count.calls = count.calls + 1 end)
    nes.on_call("_scene_show_frame", function() return count.calls end, function(before)
        count.frames = count.frames + (count.calls == before and 1 or 0)
    end)
    return count
end
local without_particles = count_frames_without("_particles_draw_small")
local without_weather = count_frames_without("_sky_draw")

-- A frame's work is all of it, from the start of vblank, until the program has only to wait.
local work, ready_at, waited_from = 0, nil, nil
local latest = { ready_at = 0 }

if play ~= "stress" then
    title.choose(item)
end
local is_counting = play ~= "stress" or game == "siege"
nes.on_execute("frame_submitted", function() ready_at = console.cycles_since_vblank() end)
nes.on_execute("_frame_await", function() waited_from = console.cycles_since_vblank() end)
nes.on_execute("frame_wait_end", function() waited_from = nil end)
add_gauge("whole frame", function() return work end)
add_gauge("NMI with sound", function() return interrupts.cycles.nmi end)
if game == "command" then
    add_gauge("IRQ", function() return interrupts.cycles.irq end)
end
for _, subsystem in ipairs(SUBSYSTEMS[game]) do
    local meters = {}
    for index = 2, #subsystem do
        meters[#meters + 1] = nes.profile(subsystem[index])
    end
    add_gauge(subsystem[1], function()
        local total = 0
        for _, meter in ipairs(meters) do
            total = total + meter.so_far()
        end
        return total
    end)
end

nes.each_frame(function()
    local counts = is_counting and ready_at and console.picture_on and not title.is_showing()
    local parts = {}
    work = work + (waited_from or console.cycles_since_vblank())
    frames = frames + (counts and 1 or 0)
    for index, gauge in ipairs(gauges) do
        local total = gauge.total()
        parts[index] = counts and total - gauge.last or 0
        gauge.last, gauge.sum = total, gauge.sum + parts[index]
        gauge.worst = math.max(gauge.worst, parts[index])
    end
    if counts and ready_at > latest.ready_at then
        latest = { ready_at = ready_at, parts = parts }
    end
    ready_at = nil
end)

if play == "win" then
    require("players." .. game).win()
elseif play == "random" then
    monkey.play_game(item, RANDOM_FRAMES)
elseif game == "siege" then
    require("players.siege_stress").play()
else
    local function begun() is_counting = true end
    local figures = mode == "frontier" and require("players.frontier_stress").play(begun)
        or require("players.command_stress").play(mode, begun)
    for _, figure in ipairs(figures) do
        report(unpack(figure))
    end
end

report("played", frames, "frames")
report("lag", watchdog.lag.frames, "frames")
if terrain and terrain.columns > 0 then
    report("columns painted", terrain.columns, "columns")
    report("mean wait of a column", 100 * terrain.waited / terrain.columns, "hundredths of a frame")
    report("longest wait of a column", terrain.longest_wait, "frames")
    report("longest wait of the light", terrain.longest_light_wait, "frames")
    report("sprites held still", terrain.still_frames, "frames")
    report("small particles not drawn", without_particles.frames, "frames")
    report("weather not drawn", without_weather.frames, "frames")
end
report("latest picture handed over at", latest.ready_at, "cycles")
for index, gauge in ipairs(gauges) do
    report(gauge.name .. " mean", gauge.sum / frames, "cycles")
    report(gauge.name .. " worst", gauge.worst, "cycles")
    report(gauge.name .. " in the latest frame", latest.parts[index], "cycles")
end
report("vblank worst", watchdog.video.worst_vblank_cycles,
    ("of %d cycles"):format(console.vblank_cycles))
report("CPU stack", watchdog.stacks.cpu_depth, ("of %d bytes"):format(watchdog.stacks.cpu_size))
report("C stack", watchdog.stacks.c_depth, ("of %d bytes"):format(watchdog.stacks.c_size))
