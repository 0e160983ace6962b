-- Logs each call into the rules with the state after it. When the script ends, the host build of
-- the same rules repeats the calls (tests/emu/lockstep.c, which also describes the log).
local cartridge = require("lib.cartridge")
local files = require("lib.files")
local frames = require("lib.frames")
local hooks = require("lib.hooks")
local options = require("lib.options")
local state = require("lib.state")

local lockstep = { calls = 0, last_state = "" }

local BATTERY = 0x6000

local log = assert(io.open(options.home .. "/lockstep.log", "wb"))

local function accumulator()
    return string.char(memory.getregister("a"))
end

local function bytes_of(path)
    return function() return state.bytes(path) end
end

local function nothing()
    return ""
end

local slices = 0

local function is_frontier()
    return state.read("command.level.options") >= state.constants.MAP_FRONTIER
end

local function command_state()
    return state.bytes("command") .. (is_frontier() and state.bytes("ledger") or "")
end

-- Command's state is large, so it is compared once a tick.
local function command_if_tick_ends()
    slices = slices + 1
    return slices % state.constants.SLICES_PER_TICK == 0 and command_state() or ""
end

local function command_setup()
    return state.bytes("command.level") .. state.bytes("command.scenario")
end

local function command_at_start()
    slices = 0
    return command_state()
end

local CALLS = {
    { name = "siege_lay_out", input = bytes_of("siege.room"), state = bytes_of("siege") },
    { name = "siege_settle_light", input = nothing, state = bytes_of("siege") },
    { name = "siege_step", input = accumulator, state = bytes_of("siege") },
    { name = "journal_begin", input = accumulator, state = nothing },
    { name = "journal_open_last", input = nothing, result = accumulator, state = nothing },
    { name = "journal_rewind", input = nothing, result = accumulator, state = bytes_of("siege") },
    { name = "command_start", input = command_setup, state = command_at_start },
    { name = "command_slice", input = nothing, state = command_if_tick_ends },
    { name = "command_give_order", input = bytes_of("command_order"), result = accumulator,
      state = command_state },
    { name = "frontier_start", input = bytes_of("ledger"), state = command_at_start },
}

-- The room editor asks the rules only for light, while it changes the room between calls. What it
-- makes is in no level file, so the host takes that room from the log.
local is_editing = false
if cartridge.has_label("_room_editor_edit") then
    hooks.on_call("_room_editor_edit", function() is_editing = true end,
        function() is_editing = false end)
    hooks.on_execute("reset", function() is_editing = false end)
    hooks.on_execute("_trial_load", function()
        log:write(("trial_load %d 0 0 0\n"):format(frames.count))
    end)
end

-- Nor is the Workshop's map, which the host unpacks from the same record.
if cartridge.has_label("_map_slot_load") then
    hooks.on_execute("_command_start", function()
        local K = state.constants
        if state.read("_page_map") >= K.MAP_SHELF_LIMIT then
            local home = BATTERY + K.RECORD_WORKSHOP_MAP
            local size = memory.readword(home + K.RECORD_LENGTH)
            log:write(("map_slot %d %d 0 0\n"):format(frames.count, size),
                memory.readbyterange(home + K.RECORD_BODY, size))
        end
    end)
end

-- Frontier's start makes its own call of Command's.
for _, call in ipairs(CALLS) do
    if cartridge.has_label("_" .. call.name) then
        hooks.on_call("_" .. call.name, call.input, function(input)
            if is_editing or (call.name == "command_start" and is_frontier()) then
                return
            end
            local result, after = (call.result or nothing)(), call.state()
            log:write(("%s %d %d %d %d\n"):format(call.name, frames.count, #input, #result, #after),
                input, result, after)
            lockstep.calls = lockstep.calls + 1
            lockstep.last_state = after ~= "" and after or lockstep.last_state
        end)
    end
end

-- The host's rules are brought up to date first, or an edit to them would look like a fault.
local REPEAT_ON_HOST = [[{
    cd "$EMU_ROOT" && program=${BUILD:=build}/tests/emu/lockstep &&
    MAKEFLAGS= flock "$BUILD/emu" make -s BUILD="$BUILD" "$program" &&
    { IFS='
'; "$program" "$BUILD/emu/layout.txt" "$EMU_HOME/lockstep.log" $EMU_ROOMS $EMU_MAPS; }
} >"$EMU_HOME/lockstep.txt" 2>&1]]

frames.on("finish", function()
    log:flush()
    if lockstep.calls > 0 and os.execute(REPEAT_ON_HOST) ~= 0 then
        error("lockstep: " .. files.read(options.home .. "/lockstep.txt"), 0)
    end
end)

return lockstep
