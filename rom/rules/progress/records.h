// Records in battery RAM, each of which survives a power cut at any moment. See docs/saves.md.
#ifndef RULES_PROGRESS_RECORDS_H
#define RULES_PROGRESS_RECORDS_H

#include <stdint.h>

// Offsets in battery RAM. No release may move one.
#define BATTERY_SIZE 0x2000u
#define RECORD_COMMIT 0x0000u      // RECORD_COMMITTED while a staged record waits to be copied
#define RECORD_STAGED_AT 0x0001u   // two bytes: where it waits
#define RECORD_SMALL_STAGE 0x0008u // scratch for records of up to 32 bytes
#define RECORD_FIRST_HOME 0x0028u
#define RECORD_SIEGE 0x0028u    // 24 bytes
#define RECORD_MISSIONS 0x0040u // 64 bytes
// Its 64 bytes of scratch, and then `missions` itself.
#define RECORD_MISSIONS_STAGE 0x0080u
#define RECORD_WORKSHOP_ROOMS 0x0100u // four of them
#define RECORD_WORKSHOP_ROOM_PITCH 0x0088u
#define RECORD_WORKSHOP_MAP 0x0320u // 499 bytes
#define RECORD_OPTIONS 0x0513u      // 25 bytes
#define RECORD_FRONTIER 0x052Cu     // to the end; see rules/frontier/ledger/ledger.h
#define RECORD_HOMES_END 0x0B00u

#define RECORD_COMMITTED 0xC3u

// A record's head. Pairs of bytes are low, then high.
enum {
    RECORD_CHECKSUM = 0, // of all that follows it
    RECORD_HOME = 2,
    RECORD_LENGTH = 4, // of the body
    RECORD_VERSION = 6,
    RECORD_BODY = 7
};

typedef struct {
    const uint8_t *bytes; // BATTERY_SIZE of them
    void (*write)(uint16_t offset, const void *bytes, uint16_t count);
} Battery;

typedef struct {
    uint16_t home;
    uint16_t stage; // any scratch with room for it, until records_save returns
    uint16_t length;
    uint8_t version;
    void *body; // in the program's memory
} Record;

extern const Record siege_record;    // holds `progress`
extern const Record missions_record; // holds `missions`
extern const Record options_record;  // holds `options`

// Finishes a save that was cut short. Must come first, and before any scratch is cleared.
void records_open(const Battery *battery);

// Fills the body and returns 1, unless the record is missing, damaged or of another version.
uint8_t records_load(const Record *record);
// Follows a load that failed. Whether the home holds the remains of such a record, rather than
// noise, or a sound record with no body.
uint8_t records_is_damaged(const Record *record);
void records_save(const Record *record);
// The same in two halves, for a caller with less than a frame to spare. The second does the saving.
void records_stage(const Record *record);
void records_commit(const Record *record);

#endif
