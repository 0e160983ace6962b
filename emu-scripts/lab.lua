-- The lit mine, live: `make lab`, or load this into FCEUX with build/kohei.nes just powered on.
-- It starts a match by itself. Then Up and Down choose a number and Left and Right
-- change it. Each change prints the lines to paste into rom/rules/command/tuning.h.
local root = os.getenv("EMU_ROOT") or ".." -- FCEUX runs a script in its own folder
local build = os.getenv("EMU_BUILD") or root .. "/build"

local function read_file(path)
    local file = assert(io.open(path))
    local text = file:read("*a")
    file:close()
    return text
end

local function quoted(path)
    return "'" .. path:gsub("'", "'\\''") .. "'"
end

os.execute(quoted(root .. "/emu-scripts/layout") .. " " .. quoted(build .. "/emu/layout.txt"))
local layout, labels = read_file(build .. "/emu/layout.txt"), read_file(build .. "/kohei.lbl")

-- The files are too long to search in every frame.
local found = {}
local function find(text, pattern)
    found[pattern] = found[pattern] or text:match(pattern)
    return found[pattern]
end

local function constant(name)
    return tonumber(find(layout, "constant " .. name .. " (%d+)"))
end

local function label(name)
    return tonumber(find(labels, "al (%x+) %." .. name .. "\n"), 16)
end

local function poke(member, index, value)
    local offset = find(layout, "member command%." .. member .. " (%d+)")
    memory.writebyte(label("_command") + offset + index, value)
end

local function glow_step(ticks)
    return math.ceil(constant("GLOW_FULL") / ticks)
end

-- Those with a member are tuning.h's. The last two only set the scene.
local numbers = {
    { name = "LIGHT_FLOOR_PERCENT", most = 100, member = "floor_percent" },
    { name = "LIGHT_RISE_TICKS", most = 60, member = "rise_step", encode = glow_step },
    { name = "LIGHT_FADE_TICKS", most = 60, member = "fade_step", encode = glow_step },
    { name = "LIGHT_CALM_PULSE_TICKS", most = 200, member = "calm_pulse_ticks" },
    { name = "LIGHT_BUSY_PULSE_TICKS", most = 200, member = "busy_pulse_ticks" },
    { name = "LIGHT_MOTE_TICKS", most = 200, member = "mote_ticks" },
    { name = "miners", most = constant("MINE_CAPACITY"), value = 1 },
    { name = "tens of loads left", most = 25, value = 25 },
}
local miners, tens_of_loads = numbers[#numbers - 1], numbers[#numbers]
for _, number in ipairs(numbers) do
    number.value = number.value or constant(number.name)
end

local function print_lines()
    for _, number in ipairs(numbers) do
        if number.member then
            local line = ("#define %s %d"):format(number.name, number.value)
            print(line)
            io.stdout:write(line, "\n") -- FCEUX's print goes only to its own window
        end
    end
    io.stdout:write("\n")
    io.stdout:flush()
end

-- Frames to wait, and then a button: through the title and the gate to practice on Two Armies.
local OPENING = {
    { 70, "down" }, { 10, "start" }, { 100, "right" }, { 10, "start" },
    { 100, "right" }, { 10, "right" }, { 10, "up" }, { 10, "left" }, { 10, "start" }, { 120 },
}
local SHIFT_FRAMES = 3 * constant("MINING_TICKS") -- the miners are in for so long, and then out
local frame, opened, chosen, was_down = 0, 1, 1, {}

local function open_match()
    local frames, button = unpack(OPENING[opened])
    if frame >= frames then
        joypad.set(1, button and { [button] = true } or {})
        local is_above_siege = opened == 1 -- as the title's pointer is, until Siege is begun
            and memory.readbyte(label("_title_choice")) < constant("TITLE_SIEGE")
        frame, opened = 0, opened + (is_above_siege and 0 or 1)
    end
end

local function take_presses()
    local pad, pressed = joypad.get(1), {}
    for _, button in ipairs({ "up", "down", "left", "right" }) do
        local is_down = pad[button]
        pressed[button], was_down[button] = is_down and not was_down[button] and 1 or 0, is_down
    end
    chosen = (chosen - 1 + pressed.down - pressed.up) % #numbers + 1
    if pressed.left ~= pressed.right then
        local number = numbers[chosen]
        local value = number.value + pressed.right - pressed.left
        number.value = math.max(1, math.min(value, number.most))
        print_lines()
    end
end

local function set_the_scene()
    for _, number in ipairs(numbers) do
        if number.member then
            poke("lights%.tuning%." .. number.member, 0, (number.encode or tonumber)(number.value))
        end
    end
    local is_in = frame % (2 * SHIFT_FRAMES) < SHIFT_FRAMES
    for mine = 0, constant("MAX_MINES") - 1 do
        local slot = constant("FIRST_MINE_SLOT") + mine
        poke("lights%.miners", mine, 0) -- so that the strength is worked out again
        poke("buildings%.progress", slot, is_in and miners.value or 0)
        poke("pieces%.health", constant("MAX_UNITS") + slot, 10 * tens_of_loads.value)
    end
end

emu.registerbefore(function()
    frame = frame + 1
    if opened <= #OPENING then
        open_match()
    else
        take_presses()
        set_the_scene()
        for index, number in ipairs(numbers) do
            gui.text(4, 18 + 9 * index, ("%s %s %d"):format(index == chosen and ">" or " ",
                number.name, number.value))
        end
    end
end)
