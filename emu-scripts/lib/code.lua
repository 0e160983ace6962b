-- Finds the instructions in the ROM file, the C library's included, and tells them from data.
-- It follows every path from the vectors, from each procedure, and from each pair of source lines
-- that assembled to instructions (which finds code reached only through a table of addresses).
local cache = require("lib.cache")
local cartridge = require("lib.cartridge")

-- The length of each official opcode, $00 to $FF.
local LENGTHS = table.concat({
    "12...22.121..33.", "22...22.13...33.", "32..222.121.333.", "22...22.13...33.",
    "12...22.121.333.", "22...22.13...33.", "12...22.121.333.", "22...22.13...33.",
    ".2..222.1.1.333.", "22..222.131..3..", "222.222.121.333.", "22..222.131.333.",
    "22..222.121.333.", "22...22.13...33.", "22..222.121.333.", "22...22.13...33.",
})
local BRK, JSR, RTI, JMP, RTS, JMP_INDIRECT = 0x00, 0x20, 0x40, 0x4C, 0x60, 0x6C
local BIT, LDY, LDA, LDX = 0x2C, 0xAC, 0xAD, 0xAE
local READS_ABSOLUTE = { [BIT] = true, [LDY] = true, [LDA] = true, [LDX] = true }
local FIRST_REGISTER, LAST_REGISTER = 0x2000, 0x4017
local FIRST_UNMAPPED = 0x4020
local ENDS_PATH = { [BRK] = true, [RTI] = true, [JMP] = true, [RTS] = true, [JMP_INDIRECT] = true }

local image, segments = cartridge.image, cartridge.segments

local length_of = {}
for opcode = 0, 0xFF do
    length_of[opcode] = tonumber(LENGTHS:sub(opcode + 1, opcode + 1))
end

local function is_branch(opcode)
    return opcode % 0x20 == 0x10
end

local waiting = {} -- Offsets in the ROM file at which a path starts.

local function add_vectors()
    for _, name in ipairs({ "nmi", "reset", "irq" }) do
        table.insert(waiting, cartridge.offset(cartridge.vector(name)))
    end
end

-- The library has no debug information: its routines are the labels in CODE that have none.
local function add_procedures(debug_info)
    local is_procedure, is_described = {}, {}
    for symbol in debug_info:gmatch("\nscope\t[^\n]-,sym=(%d+)") do
        is_procedure[symbol] = true
    end
    for symbol, name, address, id in
        debug_info:gmatch('\nsym\tid=(%d+),name="([^"]*)"[^\n]-,val=(%w+),seg=(%d+)') do
        is_described[name] = true
        if is_procedure[symbol] and segments[id].offset then
            table.insert(waiting, segments[id].offset + tonumber(address) - segments[id].start)
        end
    end
    local fixed = segments[debug_info:match('\nseg\tid=(%d+),name="CODE"')]
    for name, address in pairs(cartridge.addresses) do
        if address >= fixed.start and address < fixed.start + fixed.size
            and not is_described[name] and not name:find("^__.*__$") then
            table.insert(waiting, cartridge.offset(address))
        end
    end
end

-- A span of .byte or .word has a type after its size, so the pattern leaves it out.
local function add_instruction_pairs(debug_info)
    local sizes = {}
    for id, start, size in debug_info:gmatch("seg=(%d+),start=(%d+),size=([123])\n") do
        local offset = segments[id].offset and segments[id].offset + start
        if offset and length_of[image:byte(offset + 1)] == tonumber(size) then
            sizes[offset] = tonumber(size)
        end
    end
    for offset, size in pairs(sizes) do
        if sizes[offset + size] then
            table.insert(waiting, offset)
        end
    end
end

-- Where a jump, call or branch leads, if that is in the same bank or the fixed one.
local function destination(offset)
    local opcode, low, high = image:byte(offset + 1, offset + 3)
    if is_branch(opcode) then
        return offset + 2 + (low < 0x80 and low or low - 0x100)
    elseif opcode == JSR or opcode == JMP then
        local target = low + 256 * high
        local address, bank = cartridge.place(offset)
        if target >= (address < cartridge.FIXED and cartridge.WINDOW or cartridge.FIXED) then
            return cartridge.offset(target, bank)
        end
    end
end

local function is_register(address)
    return address >= FIRST_REGISTER and address <= LAST_REGISTER
end

local function is_below_rom(address)
    return address >= FIRST_UNMAPPED and address < cartridge.WINDOW
end

local function walk()
    local found = {
        unofficial = {}, interrupt_returns = {}, reads = {}, below_rom = {}, indirect = {},
    }
    local seen = {}
    add_vectors()
    add_procedures(cartridge.debug_info())
    add_instruction_pairs(cartridge.debug_info())
    while #waiting > 0 do
        local offset = table.remove(waiting)
        while offset and not seen[offset] do
            seen[offset] = true
            local opcode, low, high = image:byte(offset + 1, offset + 3)
            if not length_of[opcode] then
                table.insert(found.unofficial, offset)
                break
            elseif opcode == RTI then
                table.insert(found.interrupt_returns, offset)
            elseif length_of[opcode] == 3 and is_below_rom(low + 256 * high) then
                table.insert(found.below_rom, offset)
            elseif opcode % 0x10 == 1 then
                table.insert(found.indirect, offset)
            elseif READS_ABSOLUTE[opcode] and is_register(low + 256 * high) then
                found.reads[low + 256 * high] = found.reads[low + 256 * high] or {}
                table.insert(found.reads[low + 256 * high], offset)
            end
            waiting[#waiting + 1] = destination(offset)
            offset = not ENDS_PATH[opcode] and offset + length_of[opcode]
        end
    end
    table.sort(found.unofficial)
    return found
end

-- Lists of offsets in the ROM file: `unofficial`, `interrupt_returns`, the instructions that name
-- an address of $4020-$7FFF (`below_rom`), and those that go through a pointer (`indirect`).
local code = cache.recall("instructions", walk)

-- The instructions that load or test a register. FCEUX has no hook for reads.
function code.reads_of(address)
    return code.reads[address] or {}
end

return code
