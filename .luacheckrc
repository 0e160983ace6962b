std = "lua51"
max_line_length = 100
-- What FCEUX gives its scripts.
read_globals = { "bit", "debugger", "emu", "gui", "joypad", "memory", "movie", "ppu", "rom" }
globals = { "print" }
