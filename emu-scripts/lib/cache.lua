-- Keeps what is learnt from a cartridge's debug information, which takes seconds to read, for the
-- next run of the same cartridge.
local options = require("lib.options")

local cache = {}

local function serialised(value)
    if type(value) ~= "table" then
        return type(value) == "string" and ("%q"):format(value) or tostring(value)
    end
    local fields = {}
    for key, member in pairs(value) do
        fields[#fields + 1] = ("[%s]=%s,"):format(serialised(key), serialised(member))
    end
    return "{" .. table.concat(fields) .. "}"
end

-- Returns the table that learn() gives. Runs side by side see a whole file or none.
function cache.recall(name, learn)
    local path = ("%s.%s.lua"):format(options.cache, name)
    local kept = loadfile(path)
    kept = kept and kept()
    if not kept or kept.checksum ~= options.checksum then
        kept = { checksum = options.checksum, learnt = learn() }
        local draft = path .. "." .. options.home:match("[^/]*$")
        local file = assert(io.open(draft, "w"))
        file:write("return ", serialised(kept))
        file:close()
        assert(os.rename(draft, path))
    end
    return kept.learnt
end

return cache
