// Frontier: Command's rules on an endless minefield. See docs/frontier-rules.md.
#ifndef FRONTIER_H
#define FRONTIER_H

#include "rules/command/command.h"

#define IS_FRONTIER_ORDER (IS_FRONTIER && command_order.kind >= ORDER_KINDS)

FAR_BEGIN(BANK_FRONTIER_RULES)

// Command's rules call these.
void frontier_tick(void);
void frontier_think(void);
void frontier_work(void);
uint8_t frontier_check_order(void);
void frontier_follow_order(void);

FAR_END

#endif
