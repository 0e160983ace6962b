-- Listens to the title: the song's pitch, time and loop, and an effect's turn on pulse 2.
-- run: --region ntsc
-- run: --region pal
-- run: --region dendy
local nes = require("nes")
local options = require("players.options")
local check = nes.check

local APU, CHANNEL_REGISTERS, APU_ENABLE, DMC_BIT = 0x4000, 16, 0x4015, 0x10
local PULSE_1, PULSE_2, TRIANGLE = 0, 1, 2
local CPU_HERTZ = ({ ntsc = 1789773, pal = 1662607, dendy = 1773448 })[nes.region]
local FRAME_RATE = nes.region == "ntsc" and 60.0988 or 50.007
local TOLERANCE_CENTS = 10

-- From rom/music/common/title.mml: pitches, and lengths in sixteenths.
local SIXTEENTH = FRAME_RATE * 60 / 113 / 4
local OPENING = "a5:2 f5:1 e5:1 d5:2 A4:1 a4:1 d5:2 e5:1 f5:1 e5:4 "
    .. "a4:1 A4:1 d5:1 e5:1 a5:4 r:4 a4:3 c5:1"
local TUNE = "d5:6 d5:2 f5:3 g5:1 a5:4 c6:3 a5:1 g5:2 f5:2 a5:8"
local BAR, LOOP_BAR, LOOP_BARS = 16, 2, 32
-- From menu-effects.mml.
local MENU_PITCH, MENU_TICKS = "e6", 6

local registers = {}
nes.on_write(APU, function(address, value)
    local register = address - APU
    if register == 4 * PULSE_1 + 3 or register == 4 * PULSE_2 + 3 then
        check.that(registers[register] ~= value, "a pulse's high byte is written only to change it")
    end
    registers[register] = value
end, CHANNEL_REGISTERS)
nes.on_write(APU_ENABLE, function(_, value) check.that(value < DMC_BIT, "the DMC stays off") end)

local function volume(channel)
    return (registers[4 * channel] or 0) % 16
end

-- A capital letter is a sharp.
local function hertz_of(pitch)
    local key = ("cCdDefFgGaAb"):find(pitch:sub(1, 1)) + 12 * tonumber(pitch:sub(2))
    local a4 = 10 + 12 * 4
    return 440 * 2 ^ ((key - a4) / 12)
end

local function sounds(channel, pitch)
    if volume(channel) == 0 then
        return false
    end
    local period = registers[4 * channel + 2] + 256 * registers[4 * channel + 3]
    local hertz = CPU_HERTZ / (channel == TRIANGLE and 32 or 16) / (period + 1)
    return math.abs(1200 * math.log(hertz / hertz_of(pitch)) / math.log(2)) < TOLERANCE_CENTS
end

nes.wait_until(function() return volume(PULSE_1) > 0 end, 300, "the title song")
local song_start = nes.frame()

local function wait_for_sixteenth(sixteenth, frames_late)
    nes.wait(song_start + math.floor(sixteenth * SIXTEENTH + 0.5) + frames_late - nes.frame())
end

-- Each note must be absent two frames before its time, and present one frame after it.
local function hear_melody(notes, sixteenth)
    for pitch, length in notes:gmatch("(%w+):(%d+)") do
        local what = ("%s at sixteenth %d"):format(pitch, sixteenth)
        if sixteenth > 0 and pitch ~= "r" then
            wait_for_sixteenth(sixteenth, -2)
            check.that(not sounds(PULSE_1, pitch), what .. " is not early")
        end
        wait_for_sixteenth(sixteenth, 1)
        check.that(pitch == "r" and volume(PULSE_1) == 0 or sounds(PULSE_1, pitch), what)
        sixteenth = sixteenth + tonumber(length)
    end
end

hear_melody(OPENING, 0)
hear_melody(TUNE, LOOP_BAR * BAR)

-- The title itself would give way to the attract mode.
options.open()

-- The trio, at bar 26, opens with a half note on pulse 2.
wait_for_sixteenth(26 * BAR, 2)
check.that(sounds(PULSE_2, "a4"), "the horn holds its note")
local horn_volume = volume(PULSE_2)
nes.hold("Down")
nes.wait_until(function() return sounds(PULSE_2, MENU_PITCH) end, 3, "the menu's effect")
nes.release()
check.that(volume(PULSE_2) > horn_volume, "the effect is louder than the music it replaces")
check.that(sounds(PULSE_1, "c5") and sounds(TRIANGLE, "f3"), "the other channels play on")
local borrowed = nes.wait_until(function() return not sounds(PULSE_2, MENU_PITCH) end, 20, "quiet")
check.equal(borrowed, math.floor(MENU_TICKS * FRAME_RATE / 60 + 0.5), "the effect's frame count")
check.that(sounds(PULSE_2, "a4"), "the horn's note comes back")

hear_melody(TUNE, (LOOP_BAR + LOOP_BARS) * BAR)
