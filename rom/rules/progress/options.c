#include "rules/progress/options.h"

#include "portable.h"
#include "rules/progress/records.h"

MISSION_RAM_BEGIN
Options options;
MISSION_RAM_END

#ifndef BOARD_UNROM
void options_load(void) {
    const uint8_t is_saved = records_load(&options_record);
    uint8_t option;

    for (option = 0; option < OPTION_COUNT; ++option) {
        if (!is_saved || OPTION_VALUES[option] >= OPTION_CHOICES(option)) {
            OPTION_VALUES[option] = 0;
        }
    }
}
#endif
