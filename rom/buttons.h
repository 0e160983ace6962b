// The bits of a pad, in the order the console shifts them out.
#ifndef BUTTONS_H
#define BUTTONS_H

#define BUTTON_A 0x80u
#define BUTTON_B 0x40u
#define BUTTON_SELECT 0x20u
#define BUTTON_START 0x10u
#define BUTTON_UP 0x08u
#define BUTTON_DOWN 0x04u
#define BUTTON_LEFT 0x02u
#define BUTTON_RIGHT 0x01u
#define BUTTON_DIRECTIONS 0x0Fu

#endif
