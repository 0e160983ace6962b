-- Whole files. A relative path starts from the folder in which emu-scripts/run was called.
local options = require("lib.options")

local files = {}

function files.absolute(path)
    return path:sub(1, 1) == "/" and path or options.folder .. "/" .. path
end

function files.quoted(path)
    return "'" .. path:gsub("'", "'\\''") .. "'"
end

-- Makes the folder that is to hold a file, and returns the file's absolute path.
function files.prepare(path)
    path = files.absolute(path)
    os.execute("mkdir -p " .. files.quoted(path:match("^.*/")))
    return path
end

function files.read(path)
    local file = assert(io.open(files.absolute(path), "rb"))
    local text = file:read("*a")
    file:close()
    return text
end

function files.write(path, text)
    local file = assert(io.open(files.prepare(path), "wb"))
    assert(file:write(text))
    assert(file:close())
end

return files
