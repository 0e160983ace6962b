-- Fails a run on anything that an emulator forgives and a console does not, or in which the
-- cartridge's rules part from the host's. Returns the figures it gathers on the way.
require("watchdog.opcodes")
require("watchdog.board")
require("watchdog.lockstep")

return {
    video = require("watchdog.video"),
    stacks = require("watchdog.stacks"),
    lag = require("watchdog.lag"),
}
