-- Random buttons in the room editor, with six foes in rain and at night, drop no frame, cut off no
-- words, and leave a room that can be opened again.
-- run:
-- run: --font wide
local nes = require("nes")
local watchdog = require("watchdog")
local workshop = require("players.workshop")
require("watchdog.sentences")
require("watchdog.siege_terrain")

local BUTTONS = { "Up", "Down", "Left", "Right", "Left", "Right", "Down+Right", "Up+Left", "A", "B",
    "A+Left", "A+Down", "A+Right", "A+Up", "B+Right", "Select", "Select+Down", "Select+Right", "" }
local FRAMES = 1200

workshop.open()
workshop.edit(1)
for _, sky in ipairs({ nes.constants.SKY_RAIN, nes.constants.SKY_NIGHT }) do
    for x = 1, 6 do
        workshop.put("O", 2 * x, 12)
    end
    workshop.adjust("sky", (sky - nes.read("siege.room.sky")) % nes.constants.SIEGE_SKIES)
    local last = nes.frame() + FRAMES
    while nes.frame() < last do
        nes.hold(BUTTONS[math.random(#BUTTONS)])
        nes.wait(math.random(6))
    end
    nes.release()
    workshop.wait_for("room_editor")
    workshop.open_tray_at(0, 0)
    nes.press("A")
end

local rows = table.concat(workshop.rows())
workshop.leave()
workshop.edit(1)
nes.check.equal(table.concat(workshop.rows()), rows, "the room, opened again")
watchdog.lag.check_none()
