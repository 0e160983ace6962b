-- The speed that Frontier promises. tests/emu/frontier_test.sh does the same on NTSC.
-- run: --region pal
-- run: --font wide
require("watchdog.sentences")
local stress = require("players.frontier_stress")

stress.check(stress.play())
