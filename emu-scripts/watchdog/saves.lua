-- Once required, fails the run if a save is lost: if a record's home is written other than by a
-- commit, or if a reset finds unsound what was sound before it. Worked out from docs/saves.md.
local hooks = require("lib.hooks")
local state = require("lib.state")

local K = state.constants
local BATTERY = 0x6000
local CHECKSUM_START = 0x4B

local HOMES = { K.RECORD_SIEGE, K.RECORD_MISSIONS, K.RECORD_WORKSHOP_MAP, K.RECORD_OPTIONS }
for room = 0, 3 do
    table.insert(HOMES, K.RECORD_WORKSHOP_ROOMS + room * K.RECORD_WORKSHOP_ROOM_PITCH)
end

-- `checked` counts the sound saves that have come through a reset.
local saves = { checked = 0 }

local function is_sound(home)
    local at = BATTERY + home
    local size = K.RECORD_BODY + memory.readword(at + K.RECORD_LENGTH)
    if memory.readword(at + K.RECORD_HOME) ~= home or home + size > K.RECORD_HOMES_END then
        return false
    end
    local sum, sum_of_sums = CHECKSUM_START, 0
    for offset = K.RECORD_HOME, size - 1 do
        sum = (sum + memory.readbyte(at + offset)) % 256
        sum_of_sums = (sum_of_sums + sum) % 256
    end
    return memory.readword(at) == sum + 256 * sum_of_sums
end

local function forbid_stray_writes(first, past)
    hooks.on_write(BATTERY + first, function(address)
        if memory.readbyte(BATTERY + K.RECORD_COMMIT) ~= K.RECORD_COMMITTED then
            hooks.fail("$%04X, in a record's home, was written outside a commit", address)
        end
    end, past - first)
end
forbid_stray_writes(K.RECORD_FIRST_HOME, K.RECORD_MISSIONS_STAGE)
forbid_stray_writes(K.RECORD_WORKSHOP_ROOMS, K.RECORD_FRONTIER)

local was_sound = {}
local function survey()
    for _, home in ipairs(HOMES) do
        if was_sound[home] and not is_sound(home) then
            hooks.fail("the record at $%04X is lost", home)
        end
        was_sound[home] = is_sound(home)
    end
end
hooks.on_call("_records_commit", function() end, survey)

local function check_loaded(name, home)
    if was_sound[home] then
        saves.checked = saves.checked + 1
        local body = memory.readbyterange(BATTERY + home + K.RECORD_BODY, state.size(name))
        if state.bytes(name) ~= body then
            hooks.fail("`%s` is not what was saved", name)
        end
    end
end
hooks.on_call("_campaign_load", function() end, function()
    survey()
    check_loaded("progress", K.RECORD_SIEGE)
    check_loaded("missions", K.RECORD_MISSIONS)
    check_loaded("options", K.RECORD_OPTIONS)
end)

local has_ledger = false
hooks.on_call("_frontier_found", function() end, function() has_ledger = true end)
hooks.on_call("_ledger_open", function() end, function()
    local found = memory.getregister("a")
    if found == K.LEDGER_DAMAGED or (has_ledger and found ~= K.LEDGER_SOUND) then
        hooks.fail("Frontier's ledger is lost")
    end
    saves.checked = saves.checked + (has_ledger and 1 or 0)
    has_ledger = found == K.LEDGER_SOUND
end)

return saves
