-- A picked building that the window leaves behind is let go before the bar can name it.
local commander = require("players.commander")[1]
local hooks = require("lib.hooks")
local nes = require("nes")
local pages = require("players.frontier_pages")
local title = require("players.title")
require("watchdog.text")

local NO_PIECE = nes.constants.NO_PIECE

local names = 0
hooks.on_execute("_write_piece_name", function()
    names = names + 1
    if nes.read("command.pieces.kind", memory.getregister("a")) == 0 then
        hooks.fail("the bar names piece %d, which has gone", memory.getregister("a"))
    end
end)

title.choose("FRONTIER", { new = true })
for _, way in ipairs({ "Right", "Left", "Down", "Up" }) do
    commander:jump("Down")
    nes.wait_until(function() return commander:keep() ~= NO_PIECE end, 300, "the Keep")
    pages.wait_for("match")
    commander:jump("Down")
    nes.check.equal(commander:read("building"), commander:keep(), "the picked building")

    -- Each B is refused, which has the bar written again.
    local before = names
    nes.hold(way)
    for _ = 1, 100 do
        nes.press("B")
    end
    nes.release()
    nes.check.that(names > before, "the bar named the Keep while it was near")
    nes.check.equal(commander:keep(), NO_PIECE, "the Keep, far behind")
    nes.check.equal(commander:read("building"), NO_PIECE, "the picked building")
end
