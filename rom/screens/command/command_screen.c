#include "screens/command/command_screen.h"

#include "nes/asset.h"
#include "nes/frame.h"
#include "nes/pads.h"
#include "nes/palette.h"
#include "rules/command/command.h"
#include "screens/command/view.h"

void command_screen(uint8_t players) {
    asset_copy(&command.level, command_maps, 0, sizeof command.level);
    view_open(players);
    fade_in();
    while (!pad_pressed[0]) {
        view_update();
        frame_end();
    }
    fade_out();
    view_close();
}
