// The body of a Workshop room's record. See docs/saves.md.
#ifndef RULES_WORKSHOP_ROOM_RECORD_H
#define RULES_WORKSHOP_ROOM_RECORD_H

#define ROOM_RECORD_VERSION 1
#define ROOM_RECORD_BYTES 125

#endif
