// Frontier's words in the bars. These write at the pen.
#ifndef FRONTIER_REMARKS_H
#define FRONTIER_REMARKS_H

#include <stdint.h>

#include "portable.h"
#include "rules/frontier/frontier.h"

// For player.notice, besides the FrontierRefusals.
typedef enum {
    NOTICE_MINE_WENT_OFF = FRONTIER_REFUSALS_END,
    NOTICE_FALSE_FLAG,
    NOTICE_FLAG_CUT_OFF,
    NOTICE_CAMP_FOUND,
    NOTICE_RAID,
    NOTICE_NO_CAMP,
    // Good news.
    NOTICE_MONUMENT,
    NOTICE_CAMP_TAKEN,
    FRONTIER_NOTICES_END
} FrontierNotice;

FAR_BEGIN(BANK_FRONTIER_SCREEN)

// player.notice, from FIRST_FRONTIER_REFUSAL on.
void remark_on_notice(void);
// What A and B do on a `ground` that is not plain or a number.
void remark_on_ground(void);
// The score, and the land under the cursor, in up to 32 columns.
void remark_on_land(void);
void remark_on_monument(void);

FAR_END

#endif
