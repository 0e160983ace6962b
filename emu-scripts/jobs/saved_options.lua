-- usage: jobs/saved_options.lua change|changed|defaults
-- Changes every option, or checks what the battery has kept.
local nes = require("nes")
local options = require("players.options")
local title = require("players.title")

local CHANGED = { font = "wide", music = "off", effects = "off", shake = "off", cursor = "slow" }

if nes.arguments[1] == "change" then
    options.open()
    options.change(CHANGED) -- The power goes with the page still open.
else
    title.wait()
    for _, row in ipairs(options.ROWS) do
        nes.check.equal(options.value(row),
            nes.arguments[1] == "changed" and CHANGED[row.name] or row[1], row.name)
    end
end
