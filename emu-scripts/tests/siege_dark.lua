-- What a player must find or avoid still shows where no light falls.
-- run: --pack tests/rooms/pitch-dark.room
local nes = require("nes")
local sapper = require("players.sapper")
local siege = require("players.siege")
local view = require("lib.siege_view")

local THINGS = { -- by column
    [3] = "the snuffed lantern", [6] = "the ladder", [8] = "the spikes", [10] = "the shut gate",
}
local ROW, MOONLIGHT, ENOUGH_PIXELS = 10, 13, 16 -- moonlight is a place in the palette

siege.wait_for_room()
sapper.work("Right")
nes.wait(60)
for column, thing in pairs(THINGS) do
    local moonlit = 0
    for pixel = 0, 255 do
        local x, y = pixel % 16, math.floor(pixel / 16)
        local colour = nes.pixel(16 * column + x, view.TOP + 16 * ROW + y)
        moonlit = moonlit + (colour == view.colour(MOONLIGHT) and 1 or 0)
    end
    nes.check.between(moonlit, ENOUGH_PIXELS, 256, "the moonlit pixels of " .. thing)
end
