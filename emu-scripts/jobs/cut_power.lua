-- usage: jobs/cut_power.lua FOLDER room|options|workshop
-- Makes a save by pad, and writes battery RAM as it stood before it and after each of its writes.
local files = require("lib.files")
local nes = require("nes")

local BATTERY, BATTERY_SIZE = 0x6000, 0x2000

local is_saving, count = false, 0
local function keep()
    if is_saving then
        files.write(("%s/%04d.sav"):format(nes.arguments[1], count),
            memory.readbyterange(BATTERY, BATTERY_SIZE))
        count = count + 1
    end
end

local function watch_next_save()
    nes.on_call("_records_save", function()
        is_saving = count == 0
        keep()
    end, function() is_saving = false end)
    nes.on_write(BATTERY, keep, BATTERY_SIZE)
end

local SAVES = {}

function SAVES.room()
    local campaign, siege = require("players.campaign"), require("players.siege")
    campaign.enter_password(campaign.password(2, 11, 13))
    campaign.pick(2)
    watch_next_save()
    siege.win_room()
    nes.wait(10)
end

function SAVES.options()
    local options = require("players.options")
    options.open()
    watch_next_save()
    options.press("Left")
end

function SAVES.workshop()
    local workshop = require("players.workshop")
    workshop.open()
    workshop.edit(1)
    watch_next_save()
    workshop.put("#", 7, 1)
    workshop.leave()
end

SAVES[nes.arguments[2]]()
nes.check.that(count > 0 and not is_saving, "a save was made")
