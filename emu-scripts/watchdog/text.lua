-- Once required, fails the run if words are cut off by the end of their line, if they run past the
-- column at which the next are to begin, or if the wide font would have to condense them. Boxes are
-- the same in every font, so it makes no difference which is chosen.
local cartridge = require("lib.cartridge")
local hooks = require("lib.hooks")
local model = require("models.text")
local state = require("lib.state")

-- A script that shows words too wide on purpose sets `may_condense`. `condensed` is a set of them.
local text = { may_condense = false, condensed = {} }

local UNSENT, TILES, PAGE_BORDER = 0x80, 256, 30
local pen, columns = cartridge.label("pen"), cartridge.label("text_columns")

local function check_room(length)
    if memory.readbyte(pen) + length > memory.readbyte(columns) then
        hooks.fail("%d characters from column %d do not fit a line of %d", length,
            memory.readbyte(pen), memory.readbyte(columns))
    end
end

hooks.on_execute("_text_char", function() check_room(1) end)

hooks.on_execute("_text_put", function()
    local start, length = memory.getregister("a") + 0x100 * memory.getregister("x"), 0
    while memory.readbyte(start + length) ~= 0 do
        length = length + 1
    end
    check_room(length)
end)

hooks.on_execute("_text_pad", function()
    if memory.readbyte(pen) > memory.getregister("a") then
        hooks.fail("words reach column %d, past the next at %d", memory.readbyte(pen),
            memory.getregister("a"))
    end
end)

hooks.on_execute("_text_place", function()
    if memory.readbyte(state.read_word("sp")) + memory.getregister("a") > TILES then
        hooks.fail("the page has run out of tiles for its words")
    end
end)

if cartridge.has_label("_page_reserve") then
    hooks.on_execute("_page_reserve", function()
        if memory.readbyte(state.read_word("sp")) + memory.getregister("a") > PAGE_BORDER then
            hooks.fail("a line runs into the page's border")
        end
    end)
end

-- Calls listener(words, address in VRAM, whether its tiles are now all queued) after each sending.
function text.on_send(listener)
    hooks.on_call("_text_send", function() end, function()
        local words = memory.readbyterange(state.read_word("text_characters"),
            memory.readbyte(columns))
        listener(words:gsub(".", function(letter) return string.char(letter:byte() % UNSENT) end),
            memory.readword(state.read_word("_text_line")), memory.getregister("a") == 0)
    end)
end

local judged = {}
text.on_send(function(words)
    if not judged[words] then
        judged[words] = true
        local fault = model.fault(words, #words)
        text.condensed[words] = fault
        if fault and not text.may_condense then
            hooks.fail("%s", fault)
        end
    end
end)

return text
