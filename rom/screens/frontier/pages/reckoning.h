// The end of an expedition: its score, and how it was made.
#ifndef FRONTIER_RECKONING_H
#define FRONTIER_RECKONING_H

#include "portable.h"

FAR_BEGIN(BANK_FRONTIER_PAGES)

// Once the Keep has fallen. The picture is off before and after.
void reckoning_page(void);

FAR_END

#endif
