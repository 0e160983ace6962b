-- The opening, the map's rule for leaving rooms behind, its sea and words, and starting over.
-- run:
-- run: --rom compo
local campaign = require("players.campaign")
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")
local watchdog = require("watchdog")
require("watchdog.text")

local function check_states(expected, when)
    campaign.wait_for("map")
    local states = {}
    for room = 1, 5 do
        states[room] = campaign.state(room)
    end
    nes.check.equal(table.concat(states, " "), expected, "the first rooms " .. when)
end

local function check_shut(room)
    campaign.point_at(room)
    nes.press("A")
    nes.wait(30)
    nes.check.that(campaign.is_on("map"), "a shut room cannot be played")
end

local function quit_room()
    siege.wait_for_room()
    siege.pause()
    siege.choose("quit")
    campaign.wait_for("map")
end

title.accept("SIEGE")
campaign.wait_for("story")
nes.press("A")
nes.check.between(siege.wait_for_room(), 0, 120, "frames from the second press to the first room")
quit_room()
check_states("open open open shut shut", "at the start")
check_shut(4)

-- With the first two left behind, each win opens one more room, and play slides on into it.
campaign.pick(3)
siege.win_room()
quit_room()
nes.check.equal(campaign.room(), 4, "the room that was left")
check_states("open open medalled open shut", "with two left behind")
check_shut(5)

campaign.pick(2)
siege.win_room()
check_states("open medalled medalled open open", "after a win that leads to a solved room")
campaign.pick(3)
nes.check.equal(siege.room(), 3, "a solved room, played again")
quit_room()

local function looks_of(left, top, width, height, frames)
    local looks = {}
    for _ = 1, frames do
        local look = nes.pixels(left, top, width, height)
        looks[#looks + 1] = look ~= looks[#looks] and look or nil
        nes.wait()
    end
    return looks
end

nes.wait(10)
nes.check.between(#looks_of(0, 160, 32, 16, 64), 8, 9, "the sea's looks in a second")

-- The room's line is whole or blank, even if more of it changes than a frame can send.
campaign.point_at(1)
nes.wait(10)
nes.hold("Right")
local looks = looks_of(16, 200, 224, 8, 10)
nes.release()
nes.check.equal(#looks, 3, "the looks of the room's line")
nes.check.that(looks[2] == looks[2]:sub(1, 4):rep(224 * 8), "the line is blank while it changes")
nes.wait()

nes.hold("Right")
nes.wait_until(function() return campaign.room() == #nes.rooms end, 400, "the last room")
nes.wait(30)
nes.release()
nes.check.equal(campaign.room(), #nes.rooms, "where the pointer stops")

watchdog.lag.check_none()
if nes.board == "unrom" then
    return
end

local function start_over(answer)
    nes.press("Select")
    campaign.wait_for("start_over")
    for button in answer:gmatch("%a+") do
        nes.press(button)
    end
end
for _, answer in ipairs({ "A", "Right B", "Select Right Left Start" }) do
    start_over(answer)
    check_states("open medalled medalled open open", "after the answer " .. answer)
end
start_over("Right A")
check_states("open open open shut shut", "after starting over")
nes.reset()
title.accept("SIEGE")
campaign.wait_for("story")
watchdog.lag.check_none()
