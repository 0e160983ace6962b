-- Works the Workshop's list and room editor by pad.
local nes = require("nes")
local page = require("models.command_page")
local title = require("players.title")

local workshop = { MAP = 5 }

-- The room editor's tray, by the letters of level text, and then its settings.
local TABS = { "#%T=H^~", "E$XK&*@", "GSCOWD" }
local SETTINGS = { goal = 0, theme = 1, sky = 2, earth = 3, wood = 4, powder = 5 }
local CELLS, START = "." .. TABS[1] .. TABS[2], "@"
local COLUMNS = 16

-- The page is "list", "asking" or "room_editor".
function workshop.wait_for(name)
    local wanted = nes.constants["WORKSHOP_" .. name:upper()]
    nes.wait_until(function()
        return not title.is_showing() and nes.read("_workshop_page") == wanted
    end, 400, "the Workshop's " .. name)
    nes.wait(2)
end

-- From power-on, or the title, to the list.
function workshop.open()
    title.accept("WORKSHOP")
    nes.wait_until(function() return not title.is_showing() end, 60, "the title to close")
    nes.wait(5)
    workshop.wait_for("list")
end

-- Waits for the screen to show each of these.
workshop.expect = page.expect

-- In the list. Rooms are 1 to 4.
function workshop.point_at(slot)
    for _ = 1, 3 do
        local at = nes.read("_workshop_slot") + 1
        if at ~= slot then
            local is_in_other_row = math.max(at, slot) < workshop.MAP and (at > 2) ~= (slot > 2)
            nes.press(is_in_other_row and "Down" or at < slot and "Right" or "Left")
        end
    end
    nes.check.equal(nes.read("_workshop_slot"), slot - 1, "the slot")
end

function workshop.edit(slot)
    workshop.point_at(slot)
    nes.press("A")
    workshop.wait_for("room_editor")
end

-- In the list, the button must ask, and no answer but yes may change a slot.
function workshop.refuse_to_erase(button, question)
    local function slots()
        local first = nes.constants.RECORD_WORKSHOP_ROOMS
        return memory.readbyterange(0x6000 + first, nes.constants.RECORD_OPTIONS - first)
    end
    local before = slots()
    for _, answer in ipairs({ { "A" }, { "Start" }, { "Right", "B" }, { "Right", "Left", "A" } }) do
        nes.press(button)
        workshop.expect(question, "> No, keep it")
        for _, press in ipairs(answer) do
            nes.press(press)
        end
        workshop.wait_for("list")
        workshop.expect("Select:Erase")
        nes.check.that(slots() == before, "nothing is erased without a yes")
    end
end

local function press_until(path, wanted, less, more)
    for _ = 1, 40 do
        if nes.read(path) == wanted then
            return
        end
        nes.press(nes.read(path) > wanted and less or more)
    end
    error(("%s never became %d"):format(path, wanted), 2)
end

-- These two serve either editor. Cells, tabs and things count from 0.
function workshop.move_to(x, y)
    press_until("bench.x", x, "Left", "Right")
    press_until("bench.y", y, "Up", "Down")
end

function workshop.open_tray_at(tab, thing)
    if nes.read("bench.is_tray_open") == 0 then
        nes.press("Select")
    end
    press_until("bench.tab", tab, "Up", "Down")
    press_until("bench.thing", thing, "Left", "Right")
end

function workshop.choose(letter)
    for tab, letters in ipairs(TABS) do
        local place = letters:find(letter, 1, true)
        if place then
            if nes.read("bench.tab") ~= tab - 1 or nes.read("bench.thing") ~= place - 1 then
                workshop.open_tray_at(tab - 1, place - 1)
                nes.press("A")
            end
            return
        end
    end
    error("the tray has no " .. letter, 2)
end

-- "." erases.
function workshop.put(letter, x, y)
    if letter ~= "." then
        workshop.choose(letter)
    end
    workshop.move_to(x, y)
    nes.press(letter == "." and "B" or "A")
end

-- Gives a setting its next value so many times, and closes the tray.
function workshop.adjust(setting, presses)
    workshop.open_tray_at(#TABS, SETTINGS[setting])
    for _ = 1, presses do
        nes.press("A")
        workshop.wait_for("room_editor")
    end
    nes.press("Select")
end

-- From either editor to the list.
function workshop.leave()
    nes.press("Select")
    nes.press("Start")
    workshop.wait_for("list")
end

-- The grid of siege.room, as the rows of level text.
function workshop.rows()
    local letters, rows = {}, {}
    for cell, kind in ipairs({ nes.bytes("siege.room.cells"):byte(1, -1) }) do
        letters[cell] = CELLS:sub(kind + 1, kind + 1)
    end
    letters[nes.read("siege.room.start") + 1] = START
    for number = 0, nes.read("siege.room.defender_count") - 1 do
        local kind = nes.read("siege.room.defender_kind", number) + 1
        letters[nes.read("siege.room.defender_cell", number) + 1] = TABS[3]:sub(kind, kind)
    end
    for first = 1, #letters, COLUMNS do
        rows[#rows + 1] = table.concat(letters, "", first, first + COLUMNS - 1)
    end
    return rows
end

-- Changes the room until it has these rows: the start first, and then one kind at a time.
function workshop.draw(rows)
    for letter in (START .. CELLS .. TABS[3]):gmatch(".") do
        local drawn = workshop.rows()
        for y, row in ipairs(rows) do
            for x = 1, COLUMNS do
                if row:sub(x, x) == letter and drawn[y]:sub(x, x) ~= letter then
                    workshop.put(letter, x - 1, y - 1)
                end
            end
        end
    end
end

return workshop
