// The body of the Workshop's map record. See docs/saves.md.
#ifndef RULES_WORKSHOP_MAP_RECORD_H
#define RULES_WORKSHOP_MAP_RECORD_H

#define MAP_RECORD_VERSION 1
#define MAP_RECORD_BYTES 601

#endif
