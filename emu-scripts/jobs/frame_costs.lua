-- usage: jobs/frame_costs.lua siege|command|command-for-two win|random|stress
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
        { "sprites", "_figures_draw", "_particles_draw", "_bar_draw" },
        { "terrain", "_terrain_paint" },
        { "bar", "_bar_update" },
        { "sound", "sound_update" },
    },
    command = {
        { "rules", "_command_slice" },
        { "orders", "_command_give_order" },
        { "view", "_view_update" },
        { "sprites", "_paint_view" },
        { "bar", "_bar_send" },
        { "sound", "sound_update" },
    },
}

local mode, play = nes.arguments[1], nes.arguments[2]
local game, item = mode:match("^%a+"), mode:upper():gsub("-", " ")

local function report(what, value, unit)
    print(("%s %s %s%s, %s: %.0f %s"):format(mode, play, nes.region,
        nes.board == "unrom" and " compo" or "", what, value, unit))
end

-- Each gauge samples the growth of a running total of cycles once a frame.
local gauges, frames = {}, 0

local function add_gauge(name, total)
    gauges[#gauges + 1] = { name = name, total = total, last = total(), sum = 0, worst = 0 }
end

-- A frame's work runs from the start of the vblank that released it to its next hand-over.
local work, work_started = 0, nil

if play ~= "stress" then
    title.choose(item)
end
nes.on_execute("frame_wait_end", function()
    work_started = debugger.getcyclescount() - console.cycles_since_vblank()
end)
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
            total = total + meter.total
        end
        return total
    end)
end

nes.on_execute("hand_over", function()
    local counts = work_started and console.picture_on and not title.is_showing()
    work = work + (counts and debugger.getcyclescount() - work_started or 0)
    frames = frames + (counts and 1 or 0)
    for _, gauge in ipairs(gauges) do
        local total = gauge.total()
        local cycles = counts and total - gauge.last or 0
        gauge.last, gauge.sum = total, gauge.sum + cycles
        gauge.worst = math.max(gauge.worst, cycles)
    end
end)

if play == "win" then
    require("players." .. game).win()
elseif play == "stress" then
    require("players.siege_stress").play()
else
    monkey.play_game(item, RANDOM_FRAMES)
end

report("played", frames, "frames")
report("lag", watchdog.lag.frames, "frames")
for _, gauge in ipairs(gauges) do
    report(gauge.name .. " mean", gauge.sum / frames, "cycles")
    report(gauge.name .. " worst", gauge.worst, "cycles")
end
report("vblank worst", watchdog.video.worst_vblank_cycles,
    ("of %d cycles"):format(console.vblank_cycles))
report("CPU stack", watchdog.stacks.cpu_depth, ("of %d bytes"):format(watchdog.stacks.cpu_size))
report("C stack", watchdog.stacks.c_depth, ("of %d bytes"):format(watchdog.stacks.c_size))
