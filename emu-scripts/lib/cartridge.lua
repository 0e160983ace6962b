-- The ROM file and what the linker says of it: labels, and the bank that holds each.
local files = require("lib.files")
local options = require("lib.options")

local HEADER_SIZE, BANK_SIZE = 16, 0x4000
local WINDOW, FIXED = 0x8000, 0xC000
local UNROM_MAPPER = 2
local FINGERPRINT_SIZE = 32

local stem = options.rom:gsub("%.nes$", "")
local image = files.read(options.rom)

local cartridge = {
    WINDOW = WINDOW,
    FIXED = FIXED,
    image = image,
    debug_info = files.read(stem .. ".dbg"),
    board = math.floor(image:byte(7) / 16) == UNROM_MAPPER and "unrom" or "tnrom",
    -- By the linker's id: name, start, size, and for those in the ROM file their offset in it.
    segments = {},
}

local addresses, ambiguous = {}, {}
for hex, name in files.read(stem .. ".lbl"):gmatch("al (%x+) %.(%S+)") do
    local address = tonumber(hex, 16)
    ambiguous[name] = ambiguous[name] or (addresses[name] and addresses[name] ~= address)
    addresses[name] = address
end

for id, name, start, size, rest in
    cartridge.debug_info:gmatch('\nseg\tid=(%d+),name="(.-)",start=(%w+),size=(%w+)([^\n]*)') do
    cartridge.segments[id] = {
        name = name, start = tonumber(start), size = tonumber(size),
        offset = tonumber(rest:match("ooffs=(%d+)")),
    }
end

function cartridge.has_label(name)
    return addresses[name] ~= nil
end

function cartridge.label(name)
    if ambiguous[name] then
        error(("the label %s is defined in more than one file: rename one"):format(name), 2)
    end
    return addresses[name] or error(("%s.lbl has no label %s"):format(stem, name), 2)
end

-- Where an address of the fixed bank lies in the ROM file.
function cartridge.fixed_offset(address)
    return HEADER_SIZE + (image:byte(5) - 1) * BANK_SIZE + address - FIXED
end

function cartridge.vector(name)
    local offset = cartridge.fixed_offset(({ nmi = 0xFFFA, reset = 0xFFFC, irq = 0xFFFE })[name])
    return image:byte(offset + 1) + 256 * image:byte(offset + 2)
end

-- Returns a test of whether a segment's bank is the one that now shows at this address. It looks
-- at the bytes on the bus, so it holds on both boards and in the middle of a bank switch.
local function mapped_test(segment, address)
    if address < WINDOW or address >= FIXED then
        return function() return true end
    end
    local from = math.min(address, FIXED - FINGERPRINT_SIZE)
    local offset = segment.offset + from - segment.start
    local fingerprint = image:sub(offset + 1, offset + FINGERPRINT_SIZE)
    return function() return memory.readbyterange(from, FINGERPRINT_SIZE) == fingerprint end
end

function cartridge.mapped_test(name)
    local id = cartridge.debug_info:match(',name="' .. name .. '",[^\n]-,seg=(%d+)')
    return mapped_test(cartridge.segments[id], cartridge.label(name))
end

-- Names an address of the running program, such as "_draw_bar+12 ($8123)".
function cartridge.describe(address)
    local best_name, best_start = "?", -1
    for name, hex, id in
        cartridge.debug_info:gmatch('\nsym\tid=%d+,name="([%w_]+)",[^\n]-,val=(%w+),seg=(%d+)') do
        local start, segment = tonumber(hex), cartridge.segments[id]
        if start <= address and start > best_start and address < segment.start + segment.size
            and not name:find("^[LM]%x%x%x%x$") and mapped_test(segment, address)() then
            best_name, best_start = name, start
        end
    end
    return ("%s+%d ($%04X)"):format(best_name, address - best_start, address)
end

return cartridge
