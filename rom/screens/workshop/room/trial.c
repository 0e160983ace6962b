#include "screens/workshop/room/trial.h"

#include <string.h>

#include "rules/siege/siege.h"
#include "screens/siege/siege_screen.h"
#include "screens/workshop/room/room_slot.h"
#include "screens/workshop/workshop_screen.h"
#include "ui/text.h"

// A restart has no time to unpack the record again.
TRIAL_RAM_BEGIN
static SiegeRoom room;
TRIAL_RAM_END

void trial_begin(void) {
    room_slot_load(workshop_slot, &room);
}

void trial_load(void) {
    memcpy(&siege.room, &room, sizeof room);
}

void trial_put_name(void) {
    text_put("Workshop room ");
    text_number(workshop_slot + 1);
}

void trial_put_hint(void) {
    text_put(siege_room_number == ROOM_ON_TEST ? "Start: back to the editor"
                                               : "Start: pause, or leave");
    text_put(".  Select+Left: undo");
}
