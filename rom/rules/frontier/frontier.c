#include "rules/frontier/frontier.h"

void frontier_tick(void) {
}
void frontier_think(void) {
}
void frontier_work(void) {
}
uint8_t frontier_check_order(void) {
    return REFUSAL_MALFORMED;
}
void frontier_follow_order(void) {
}
