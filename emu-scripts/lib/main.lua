-- What FCEUX loads. It runs the script as a coroutine, because an uncaught error would leave FCEUX
-- hanging and emu.frameadvance does not work inside pcall.
local home = os.getenv("EMU_HOME")
package.path = os.getenv("EMU_ROOT") .. "/emu-scripts/?.lua"

local output = assert(io.open(home .. "/output", "w"))
output:setvbuf("line")

-- FCEUX's own print goes to a window.
function _G.print(...)
    local words = {}
    for index = 1, select("#", ...) do
        words[index] = tostring((select(index, ...)))
    end
    output:write(table.concat(words, " "), "\n")
end

local CONSOLE_RAM_SIZE = 0x800
-- The options that each bring in a module, which then works beside the script.
local MODULES = { font = "watchdog.glyphs",
    watched = "watchdog", record = "lib.recorder", trace = "watchdog.trace" }

local script = coroutine.create(function()
    local options = require("lib.options")
    local frames = require("lib.frames")
    math.randomseed(options.seed)
    if options.ram == "random" then
        -- FCEUX's own random fill is not ours to seed.
        for address = 0, CONSOLE_RAM_SIZE - 1 do
            memory.writebyte(address, math.random(0, 0xFF))
        end
        math.randomseed(options.seed)
    end
    for option, module in pairs(MODULES) do
        if options[option] then
            require(module)
        end
    end
    assert(loadfile(options.script))()
    frames.finish()
end)

emu.speedmode("nothrottle")
emu.frameadvance() -- The first returns before the console has run at all.
local verdict, frame = "passed", 0
while coroutine.status(script) ~= "dead" do
    local succeeded, message = coroutine.resume(script)
    if not succeeded then
        verdict = debug.traceback(script, ("frame %d: %s"):format(frame, tostring(message)))
    end
    emu.frameadvance()
    frame = frame + 1
end

local file = assert(io.open(home .. "/verdict", "w"))
file:write(verdict)
file:close()
output:close()
emu.exit()
