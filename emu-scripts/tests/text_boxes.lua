-- run:
-- Every string of the cartridge's source and levels fits its box in every font, none condensed.
-- A string that models/text_boxes.lua does not account for fails too. Nothing is played.
local boxes = require("models.text_boxes")
local files = require("lib.files")
local literals = require("lib.literals")
local nes = require("nes")
local options = require("lib.options")
local text = require("models.text")

local K = nes.constants
local MOST_EXTRA_COLUMNS = 4 -- that text_tiles grants

local output_of = literals.output_of

local function matches(source, pattern)
    local found = {}
    for words in ("\n" .. source):gmatch(pattern) do
        found[#found + 1] = words
    end
    return found
end

-- As `kohei` wraps them for the cartridge.
local function briefing_lines()
    local lines, scratch = {}, options.home .. "/briefing.bin"
    for path in output_of("find levels -name '*.briefing'"):gmatch("[^\n]+") do
        os.remove(scratch)
        output_of(("%s/kohei briefing %s -o %s"):format(files.quoted(options.build), path, scratch))
        local bytes = files.read(scratch)
        for at = 2 * K.MAX_SPEECHES + 3, #bytes, K.BRIEFING_COLUMNS do
            lines[#lines + 1] = bytes:sub(at, at + K.BRIEFING_COLUMNS - 1):match("^%Z*")
        end
    end
    return lines
end

local rooms = output_of("cat levels/siege/*.room")
local maps = output_of("find levels/command -name '*.map' -exec cat {} +")
local LEVEL_WORDS = {
    room = matches(rooms, "\nname: ([^\n]+)"),
    ["room hint"] = matches(rooms, "\nhint: ([^\n]+)"),
    map = matches(maps, "\nname: ([^\n]+)"),
    ["map hint"] = matches(maps, "\nhint: ([^\n]+)"),
    lesson = matches(maps, "\nstep: [^:]+: ([^\n]+)"),
    story = matches(output_of("cat levels/story/*.txt"), "[^\n]+"),
    briefing = briefing_lines(),
}

local function strings_named(path, name)
    if LEVEL_WORDS[name] then
        return LEVEL_WORDS[name]
    end
    local capital, other, owner = name:match("^(%^?)(.*):(.*)")
    local found = {}
    for _, literal in ipairs(literals.of(other or path)) do
        if literal.owner == (owner or name) then
            found[#found + 1] = capital == "^" and literal.text:gsub("^%l", string.upper)
                or literal.text
        end
    end
    return found
end

-- Appends each line that a pattern stands for.
local function expand(pattern, strings_of, lines)
    local before, name, after = pattern:match("^(.-){(.-)}(.*)")
    if not name then
        lines[#lines + 1] = pattern
        return lines
    end
    local strings = strings_of(name)
    nes.check.that(#strings > 0 or name == "*", ("{%s} stands for some string"):format(name))
    for _, words in ipairs(strings) do
        expand(before .. words .. after, strings_of, lines)
    end
    return lines
end

local function fault_in(path, box, line)
    local laid, rest = line:match("^([^@]*)(.*)")
    for column, words in rest:gmatch("@(.-)@([^@]*)") do
        column = literals.value(path, column)
        if #laid > column then
            return ("'%s' runs past column %d"):format(laid, column)
        end
        laid = laid .. (" "):rep(column - #laid) .. words
    end
    local columns = literals.value(path, box.columns)
    local margin = box.is_centred and math.max(0, math.floor((columns - #laid) / 2)) or 0
    if box.is_fitted then
        margin = box.is_centred and columns / 2 - 2 * math.floor((#laid + 2) / 4) or 0
        return text.fault(laid, math.min(columns - margin, #laid + MOST_EXTRA_COLUMNS))
    end
    return text.fault(laid, columns - margin)
end

local faults, line_count, literal_count = {}, 0, 0

local function check_file(path, its_boxes)
    local unused = {}
    local function each_line(visit)
        for _, box in ipairs(its_boxes) do
            for _, pattern in ipairs(box) do
                for _, line in ipairs(expand(pattern, function(name)
                    return name == "*" and unused or strings_named(path, name)
                end, {})) do
                    visit(box, line)
                end
            end
        end
    end
    local function find_unused()
        local shown, found = {}, {}
        each_line(function(_, line) shown[#shown + 1] = line end)
        shown = table.concat(shown, "\n")
        for _, literal in ipairs(literals.of(path)) do
            found[#found + 1] = not shown:find(literal.text, 1, true) and literal.text or nil
        end
        return found
    end

    unused = find_unused()
    for _, words in ipairs(find_unused()) do
        faults[#faults + 1] = ("%s: '%s' has no box in models/text_boxes.lua"):format(path, words)
    end
    literal_count = literal_count + #literals.of(path)
    each_line(function(box, line)
        local fault = fault_in(path, box, line)
        line_count, faults[#faults + 1] = line_count + 1, fault and path .. ": " .. fault
    end)
end

for _, path in ipairs(literals.files("screens")) do
    check_file(path, boxes[path:match("/(.*)")] or {})
end

nes.check.that(text.fault("Wommw", 5), "five wide letters overflow five columns")
nes.check.that(text.fault("Mmm  Mmm", 20), "a phrase may not run into the next")
print(("%d literals and the levels' words make %d lines; %d would be cut or condensed")
    :format(literal_count, line_count, #faults))
nes.check.that(#faults == 0, "every string fits its box, but\n" .. table.concat(faults, "\n"))
