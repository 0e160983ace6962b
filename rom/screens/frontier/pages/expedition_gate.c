#include "screens/frontier/pages/expedition_gate.h"

#include "nes/frame.h"
#include "nes/probe.h"
#include "rules/frontier/frontier.h"
#include "rules/frontier/ledger/ledger.h"

uint8_t expedition_gate_page(void) {
    if (ledger_open() != LEDGER_SOUND || LEDGER.expedition.status != EXPEDITION_LIVE) {
        frontier_found(frame_clock << 8 | frames_done);
    }
    return 1;
}
