-- Leaves the font of --font in battery RAM, for a packed cartridge, which has no title.
require("players.options").set({ font = require("lib.options").font })
