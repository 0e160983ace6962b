-- Holds Command's screen to its promises in every frame, and keeps the worst of each figure.
local nes = require("nes")
local pads = require("lib.pads")
local sprites = require("models.command_sprites")
local view = require("models.command_view")

local K = nes.constants
local QUARTERS = 4

-- Frames count the first and the last: a press that shows in the next frame has taken two.
local worst = { unit_gap = 0, cell_delay = 0, answer_delay = 0, move_delay = 0, leak = 0 }
local promises = {
    worst = worst, in_view = 0, cells_changed = 0, orders = 0, crowded_out = 0, half_drawn = 0,
    blinks = 0, -- frames that leave out, with room for it, a unit that has been showing
}

local function note(figure, frames)
    worst[figure] = math.max(worst[figure], frames)
end

local undrawn_for, leaked_for = { {}, {} }, { {}, {} }

local has_shown, has_lost_turn = { {}, {} }, { {}, {} }

local function watch_units()
    local on_screen, has_blinked = {}, false
    promises.in_view = 0
    for number, units in ipairs(sprites.survey()) do
        local gaps, leaks, shown, lost = {}, {}, {}, {}
        for unit, state in pairs(units) do
            if state.is_due then
                promises.in_view = promises.in_view + (on_screen[unit] and 0 or 1)
                on_screen[unit] = true
                shown[unit] = state.is_drawn or has_shown[number][unit]
                has_blinked = has_blinked or shown[unit] and state.is_left_out
                gaps[unit] = not state.is_drawn and (undrawn_for[number][unit] or 0) + 1 or nil
                lost[unit] = gaps[unit] and (state.is_crowded_out or has_lost_turn[number][unit])
                if lost[unit] and gaps[unit] >= QUARTERS then -- the PPU's limit, not ours
                    gaps[unit], lost[unit] = nil, nil
                    promises.crowded_out = promises.crowded_out + 1
                end
                note("unit_gap", (gaps[unit] or 0) + 1)
            elseif state.is_drawn and not state.is_covered then
                leaks[unit] = (leaked_for[number][unit] or 0) + 1
                note("leak", leaks[unit])
            end
        end
        undrawn_for[number], leaked_for[number], has_shown[number] = gaps, leaks, shown
        has_lost_turn[number] = lost
    end
    promises.blinks = promises.blinks + (has_blinked and 1 or 0)
end

local changed_in, changes_read = {}, nil

local function read_changes()
    local written = nes.read("command.changes.written")
    while changes_read and changes_read ~= written do
        local entry = changes_read % K.CHANGED_CELL_RING
        local run, y = nes.read("command.changes.x", entry), nes.read("command.changes.y", entry)
        for x = run % K.MAP_SIZE, run % K.MAP_SIZE + math.floor(run / K.CHANGE_ONE_MORE) do
            local cell = y % K.MAP_SIZE * K.MAP_SIZE + x
            changed_in[cell] = changed_in[cell] or nes.frame()
            promises.cells_changed = promises.cells_changed + 1
        end
        changes_read = (changes_read + 1) % 256
    end
    changes_read = written
end

local function watch_cells(views)
    read_changes()
    for cell, frame in pairs(changed_in) do
        local x, y = cell % K.MAP_SIZE, math.floor(cell / K.MAP_SIZE)
        if view.shows_cell(views[1], x, y) and view.shows_cell(views[#views], x, y) then
            changed_in[cell] = nil
            note("cell_delay", 1)
        else
            note("cell_delay", nes.frame() - frame + 2)
        end
    end
end

local function undrawn_strips()
    return { nes.bytes("rings.undrawn"):byte(1, -1) }
end

-- A strip that was stale in both rows of its cells must be drawn in both or in neither.
local function watch_halves(before)
    local after = undrawn_strips()
    for upper = 1, #after, 2 do
        local parted = bit.bxor(after[upper], after[upper + 1])
        if bit.band(before[upper], before[upper + 1], parted) ~= 0 then
            promises.half_drawn = promises.half_drawn + 1
        end
    end
end

local waiting_units = {}

-- Those who stand idle, and are sent somewhere else.
local function watch_order()
    if nes.read("command_order.kind") > K.ORDER_ADVANCE then
        return
    end
    for index = 0, nes.read("command_order.unit_count") - 1 do
        local unit = nes.read("command_order.units", index)
        local x, y = nes.read("command.pieces.x", unit), nes.read("command.pieces.y", unit)
        if nes.read("command.units.job", unit) == K.JOB_GUARD
            and math.abs(x / K.PACES_PER_CELL - nes.read("command_order.x")) > 2 then
            waiting_units[unit] = { x = x, y = y, frame = nes.frame() }
        end
    end
end

local function watch_moves()
    for unit, from in pairs(waiting_units) do
        note("move_delay", nes.frame() - from.frame)
        if nes.read("command.pieces.x", unit) ~= from.x
            or nes.read("command.pieces.y", unit) ~= from.y
            or nes.read("command.pieces.kind", unit) == 0 then
            waiting_units[unit] = nil
        end
    end
end

local was_down, pressed_in = {}, {}

-- B's answer is a mark that was not there before.
local function watch_answers(views)
    for pad, place in ipairs(views) do
        local is_down = pads.held(pad) == K.BUTTON_B
        if is_down and not was_down[pad] then
            pressed_in[pad] = nes.frame()
            promises.orders = promises.orders + 1
        end
        was_down[pad] = is_down
        if pressed_in[pad] then
            note("answer_delay", nes.frame() - pressed_in[pad] + 2)
            pressed_in[pad] = not sprites.has_answer(place) and pressed_in[pad] or nil
        end
    end
end

-- From now on, and only the figures of the units' sprites.
local function watch_all_sprites()
    nes.on_execute("_frame_submit", watch_units)
end

-- From now on. The match must not be paused.
function promises.watch()
    local decided, shown
    watch_all_sprites()
    nes.on_execute("_frame_submit", function()
        decided = view.all()
        watch_answers(decided)
    end)
    nes.on_execute("swap_bands", function() shown = decided end)
    nes.on_execute("_command_give_order", watch_order)
    nes.on_call("_view_finish", undrawn_strips, watch_halves)
    nes.each_frame(function()
        watch_moves()
        if shown then
            watch_cells(shown)
        end
    end)
end

return promises
