// The numbers that set how Siege feels. Times are in steps and distances in pixels.
#ifndef RULES_SIEGE_TUNING_H
#define RULES_SIEGE_TUNING_H

// The sapper is a cell high, and this much narrower than his picture on each side.
#define SAPPER_INSET 3
// He runs and climbs a pixel a step, and one more whenever these bits of his stride are clear.
#define LONG_STRIDE_MASK 3
#define LONGEST_STRIDE 2

// Pixels for each step in the air; the last repeats. These, the pace, the grace and the nudge
// together fix the limits of a jump: a ledge of one cell and a gap of two.
#define JUMP_RISE 4, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1
#define JUMP_RISE_STEPS 11
#define JUMP_HANG 0, 0, 0, 0
#define JUMP_HANG_STEPS 4
#define JUMP_FALL 1, 1, 1, 2, 2, 2, 3, 3, 3, 4
#define GRACE_STEPS 4
#define JUMP_WISH_STEPS 6
#define CORNER_NUDGE 4
#define LADDER_NUDGE 2
#define AIM_LINGER_STEPS 4

// A defender catches the sapper when their pictures are nearer than this.
#define CATCH_WIDTH 9
#define CATCH_HEIGHT 11
// A defender takes a turn every other step. Speeds are in pixels a turn, and divide a cell.
#define DEFENDER_FALL_SPEED 4
#define PATROL_PAUSE_TURNS 12
#define GUARD_SPEED 1
#define TENGU_SPEED 2
#define TENGU_KINDLE_TURNS 18
#define SNIPER_AIM_TURNS 18
#define SNIPER_RELOAD_TURNS 12
#define BULLET_SPEED 16
#define CANNON_FUSE_TURNS 24
#define CANNON_REST_TURNS 48 // from the shot, and longer than any shell flies
#define SHELL_SPEED 8
#define SHOT_WIDTH 10 // so that nobody runs through a bullet between two of its turns
#define ALERT_TURNS 15
#define ONI_SPEED 1
#define ONI_WIND_UP_TURNS 18
#define ONI_STRIKE_TURNS 9
#define HOUND_SPEED 4

#define FLASH_STEPS 30 // for which a blast lights the night

// The room is swept for what falls and burns at most this often. The rest count sweeps, up to 6.
#define SWEEP_STEPS 8
#define SHUDDER_SWEEPS 5
#define KEG_SWEEPS 6
#define CHAIN_SWEEPS 1
#define FUSE_SWEEPS 1

// A step sweeps until it has spent its effort. Passing a quiet cell costs one, about 30 cycles.
#define SWEEP_EFFORT 38
#define EFFORT_OF_LOOK 7
#define EFFORT_OF_CHANGE 10
#define EFFORT_OF_FIGURES 16

#endif
