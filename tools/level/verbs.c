#include "level/verbs.h"

const char *const VERB_NAMES[VERB_COUNT] = {
    [VERB_DIG] = "dig",     [VERB_BLOCK] = "block", [VERB_LADDER] = "ladder",
    [VERB_BLAST] = "blast", [VERB_FUSE] = "fuse",   [VERB_COLLAPSE] = "collapse",
};
