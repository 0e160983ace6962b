#include "rules/progress/options.h"

#include "portable.h"

#ifdef BOARD_UNROM
LASTING_RAM_BEGIN
Options options;
LASTING_RAM_END
#else
MISSION_RAM_BEGIN
Options options;
MISSION_RAM_END
#endif
