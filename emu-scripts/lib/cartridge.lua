-- The ROM file and what the linker says of it: labels, and the bank that holds each.
local cache = require("lib.cache")
local files = require("lib.files")
local options = require("lib.options")

local HEADER_SIZE, BANK_SIZE = 16, 0x4000
local WINDOW, FIXED = 0x8000, 0xC000
local UNROM_MAPPER = 2
local FINGERPRINT_SIZE = 32

local stem = options.stem
local image = files.read(options.rom)
local FIXED_BANK = image:byte(5) - 1

local cartridge = {
    WINDOW = WINDOW,
    FIXED = FIXED,
    image = image,
    board = math.floor(image:byte(7) / 16) == UNROM_MAPPER and "unrom" or "tnrom",
}

local debug_info
function cartridge.debug_info()
    debug_info = debug_info or files.read(stem .. ".dbg")
    return debug_info
end

local function is_compiler_label(name)
    return name:find("^L%x%x%x%x$")
end

local function read_labels()
    local addresses, ambiguous, segments, homes = {}, {}, {}, {}
    for hex, name in files.read(stem .. ".lbl"):gmatch("al (%x+) %.(%S+)") do
        local address = tonumber(hex, 16)
        if not is_compiler_label(name) then
            ambiguous[name] = ambiguous[name] or (addresses[name] and addresses[name] ~= address)
            addresses[name] = address
        end
    end
    local text = cartridge.debug_info()
    for id, name, start, size, rest in
        text:gmatch('\nseg\tid=(%d+),name="(.-)",start=(%w+),size=(%w+)([^\n]*)') do
        segments[id] = {
            name = name, start = tonumber(start), size = tonumber(size),
            offset = tonumber(rest:match("ooffs=(%d+)")),
        }
    end
    for name, id in text:gmatch('\nsym\tid=%d+,name="([^"]*)",[^\n]-,seg=(%d+)') do
        homes[name] = homes[name] or (addresses[name] and id)
    end
    return { addresses = addresses, ambiguous = ambiguous, segments = segments, homes = homes }
end

local labels = cache.recall("labels", read_labels)
local addresses, ambiguous = labels.addresses, labels.ambiguous
cartridge.addresses = addresses
-- By the linker's id: name, start, size, and for those in the ROM file their offset in it.
cartridge.segments = labels.segments

function cartridge.has_label(name)
    return addresses[name] ~= nil
end

function cartridge.label(name)
    if ambiguous[name] then
        error(("the label %s is defined in more than one file: rename one"):format(name), 2)
    end
    return addresses[name] or error(("%s.lbl has no label %s"):format(stem, name), 2)
end

-- Where an address lies in the ROM file, while the window shows this bank.
function cartridge.offset(address, bank)
    bank = address >= FIXED and FIXED_BANK or bank % (FIXED_BANK + 1)
    return HEADER_SIZE + bank * BANK_SIZE + address % BANK_SIZE
end

-- The address and bank of an offset in the ROM file.
function cartridge.place(offset)
    local bank = math.floor((offset - HEADER_SIZE) / BANK_SIZE)
    return (bank == FIXED_BANK and FIXED or WINDOW) + (offset - HEADER_SIZE) % BANK_SIZE, bank
end

function cartridge.vector(name)
    local offset = cartridge.offset(({ nmi = 0xFFFA, reset = 0xFFFC, irq = 0xFFFE })[name])
    return image:byte(offset + 1) + 256 * image:byte(offset + 2)
end

function cartridge.label_offset(name)
    local address, segment = cartridge.label(name), cartridge.segments[labels.homes[name]]
    return segment.offset + address - segment.start
end

-- Returns a test of whether the CPU now sees this offset of the ROM file. It looks at the bytes on
-- the bus, so it holds on both boards, and while an interrupt has borrowed the window.
function cartridge.mapped_test(offset)
    local address, bank = cartridge.place(offset)
    if bank == FIXED_BANK then
        return function() return true end
    end
    local from = math.min(address, FIXED - FINGERPRINT_SIZE)
    local start = cartridge.offset(from, bank)
    local fingerprint = image:sub(start + 1, start + FINGERPRINT_SIZE)
    return function() return memory.readbyterange(from, FINGERPRINT_SIZE) == fingerprint end
end

-- Names an address, such as "_draw_bar+12 ($8123)", in a bank or else in the one now showing.
function cartridge.describe(address, bank)
    local function holds(segment)
        if not segment.offset or address >= segment.start + segment.size then
            return false
        elseif bank then
            return select(2, cartridge.place(segment.offset)) == bank
        end
        return cartridge.mapped_test(segment.offset + address - segment.start)()
    end
    local best_name, best_start = "", 0
    for name, hex, id in cartridge.debug_info()
        :gmatch('\nsym\tid=%d+,name="([%w_]+)",[^\n]-,val=(%w+),seg=(%d+)') do
        local start = tonumber(hex)
        if start <= address and start > best_start and not is_compiler_label(name)
            and holds(cartridge.segments[id]) then
            best_name, best_start = name, start
        end
    end
    return ("%s+%d ($%04X)"):format(best_name, address - best_start, address)
end

return cartridge
