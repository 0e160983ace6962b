-- The room editor's controls and messages, its picture, and the list's erasing.
-- run:
-- run: --region pal --ram zero
local nes = require("nes")
local siege = require("players.siege")
local title = require("players.title")
local watchdog = require("watchdog")
local workshop = require("players.workshop")
require("watchdog.siege_terrain")
require("watchdog.text")

local K, check, expect = nes.constants, nes.check, workshop.expect
local ROOM_TILES, ROOM_ATTRIBUTES = { 0x2080, 0x23BF }, { 0x23C8, 0x23F7 }
local SETTLING_FRAMES = 70
local TRAY_FRAMES = 6 -- at most, from a press to the tray's new picture

local function row(y)
    return workshop.rows()[y + 1]
end

local function picture()
    local bytes = {}
    for _, range in ipairs({ ROOM_TILES, ROOM_ATTRIBUTES }) do
        for address = range[1], range[2] do
            bytes[#bytes + 1] = ppu.readbyte(address)
        end
    end
    return table.concat(bytes, " ")
end

local function check_changes_at_once(button, what)
    local before, waited = picture(), 0
    nes.hold(button)
    repeat
        nes.wait()
        nes.release()
        waited = waited + 1
        check.between(waited, 1, TRAY_FRAMES, "the frames until " .. what)
    until picture() ~= before
    local after = picture()
    nes.wait(10)
    check.that(picture() == after, what .. " in one frame")
end

local function refuse_test(message)
    nes.press("Start")
    expect(message)
    check.equal(nes.read("_workshop_page"), K.WORKSHOP_ROOM_EDITOR, "the page after a refusal")
end

-- The editor's picture must be the game's, and a test must change nothing.
local function test_and_return()
    nes.wait(SETTLING_FRAMES)
    local shown, room, x = picture(), workshop.rows(), nes.read("bench.x")
    nes.press("Start")
    siege.wait_for_room()
    check.that(picture() == shown, "the game draws the room as the editor did")
    expect("Workshop room 3", "Start: back to the editor")
    nes.press("Down+B", 4)
    nes.wait(10)
    check.equal(nes.read("siege.actions"), 1, "the actions after a dig")
    nes.press("Start")
    workshop.wait_for("room_editor")
    check.equal(table.concat(workshop.rows()), table.concat(room), "the room after its test")
    check.equal(nes.read("bench.x"), x, "the cursor after a test")
end

workshop.open()
expect("Room 1", "Room 4", "Map", "Empty", "A:Begin one")
workshop.edit(3)
expect("[Ground]", "Earth:", "A:Place B:Erase", "Start:Test")
test_and_return()

local untouched = picture()
check_changes_at_once("Select", "the tray opens")
check_changes_at_once("Down", "the tray turns to its next tab")
check_changes_at_once("Select", "the tray closes")
check.that(picture() == untouched, "the tray leaves the room as it found it")

workshop.choose("=")
workshop.move_to(9, 6)
nes.hold("A")
nes.wait(2)
nes.press("Right", 80)
nes.release()
check.equal(row(6), ".........=======", "a row painted with A held")
nes.hold("B")
nes.wait(2)
nes.press("Left")
nes.release()
workshop.put("#", 9, 7)
check.equal(row(6), ".........=====..", "and erased with B held")

workshop.move_to(13, 9)
nes.press("Select")
expect("B:Copy")
nes.press("B")
expect("[Things]", "Exit:")
workshop.move_to(12, 9)
nes.press("A")
check.equal(row(9), "..@.........E...", "the row after the exit was picked up and moved")

nes.hold("Select")
nes.wait(2)
nes.press("Down")
nes.release()
expect("[Foes]", "Guard:", "A:Place")
for x = 0, K.SIEGE_DEFENDER_LIMIT do
    workshop.put("W", 15 - x, 1)
end
expect("A room holds 6 foes")
check.equal(row(1), "..........WWWWWW", "the defenders")
check.equal(nes.read("siege.room.defender_facing", 0), K.FACING_LEFT, "a new defender's facing")
workshop.put("W", 10, 1)
check.equal(nes.read("siege.room.defender_facing", 0), K.FACING_RIGHT, "his facing once turned")
workshop.put(".", 2, 9)
expect("That is the start")

workshop.put(".", 12, 9)
refuse_test("No exit: place one")
nes.press("A")
workshop.adjust("goal", 1)
refuse_test("No prize to steal")
workshop.adjust("goal", 1)
refuse_test("No target to destroy")

nes.wait(10)
nes.reset()
workshop.open()
workshop.point_at(3)
expect("Unfinished: no target to destroy")
nes.press("Start")
workshop.wait_for("room_editor")
check.equal(row(9), "..@.........E...", "an unfinished room after a reset")
workshop.put("X", 14, 9)
test_and_return()
workshop.adjust("sky", 2)
workshop.put("*", 11, 7)
workshop.choose("T")
test_and_return()

workshop.put("T", 0, 0)
nes.wait(SETTLING_FRAMES)
nes.reset()
workshop.open()
workshop.point_at(3)
nes.press("Start")
siege.wait_for_room()
check.equal(row(0), "T...............", "a change that was left for a second before a reset")
siege.pause()
expect("Workshop room 3", "Leave")
siege.choose("quit")

workshop.wait_for("list")
workshop.refuse_to_erase("Select", "Erase this room for good?")
expect("Goal: destroy Theme: river Sky: night")
nes.press("Select")
workshop.wait_for("asking")
nes.press("Right")
nes.press("A")
workshop.wait_for("list")
expect("A place for a room of Siege")
nes.press("B")
title.wait()
watchdog.lag.check_none()
