#include "screens/command/player.h"

ZERO_PAGE_BEGIN
Player player;
ZERO_PAGE_END
Player other_player;
uint8_t player_count;

// Written out because C takes three times as long, every frame.
void player_swap(void) {
    __asm__("ldx #%b", sizeof(Player) - 1);
next:
    __asm__("ldy %v,x", player);
    __asm__("lda %v,x", other_player);
    __asm__("sta %v,x", player);
    __asm__("tya");
    __asm__("sta %v,x", other_player);
    __asm__("dex");
    __asm__("bpl %g", next);
}
