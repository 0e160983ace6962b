-- The string literals of the cartridge's C, and the numbers that its files define.
local files = require("lib.files")
local options = require("lib.options")

local literals = {}

local function read(path)
    local source = files.read(options.root .. "/rom/" .. path)
    return (source:gsub("\n *//[^\n]*", "\n"):gsub(" // [^\n]*", ""))
end

-- A file's, in order. Each has its `text` and its `owner`: the table, macro or function it is in.
function literals.of(path)
    local found, outer, owner = {}, nil, nil
    for line in read(path):gmatch("[^\n]+") do
        local head = line:match('^[^"]*')
        if line:find("^[#%a]") then
            outer = head:match("^#define ([%w_]+)") or head:match("([%w_]+)[%[(]")
                or head:match("([%w_]+) =")
        end
        owner = head:match("^ +static .-([%w_]+)%[.*=") or line:find("^%S") and outer or owner
        if not (line:find("^#include") or line:find("^#error") or line:find("^IN_ZERO_PAGE")) then
            for literal in line:gmatch('"(.-)"') do
                for text in literal:gsub("\\0", "\n"):gmatch("[^\n]+") do
                    found[#found + 1] = { text = text, owner = owner }
                end
            end
        end
        owner = line:find("};$") and outer or owner
    end
    return found
end

-- What a command prints, run at the top of the repository.
function literals.output_of(command)
    local pipe = assert(io.popen(("cd %s && %s"):format(files.quoted(options.root), command)))
    local output = pipe:read("*a")
    pipe:close()
    return output
end

local headers = literals.output_of("find rom -name '*.h' -exec cat {} +"):gsub(" // [^\n]*", "")

-- The value of a C expression of numbers and of macros, the file's own or the headers'.
function literals.value(path, expression)
    local source = read(path) .. headers
    local macros = setmetatable({}, { __index = function(_, name)
        local definition = source:match("#define " .. name .. " ([^\n]+)")
        return literals.value(path, assert(definition, "no macro " .. name))
    end })
    return math.floor(setfenv(assert(loadstring("return " .. expression)), macros)())
end

-- The paths, from rom/, of the C files under a folder.
function literals.files(folder)
    local paths = {}
    local listing = literals.output_of(("cd rom && find %s -name '*.c' | sort"):format(folder))
    for path in listing:gmatch("[^\n]+") do
        paths[#paths + 1] = path
    end
    return paths
end

return literals
