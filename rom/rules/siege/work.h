// The B button: aiming, digging, building and lighting.
#ifndef RULES_SIEGE_WORK_H
#define RULES_SIEGE_WORK_H

// Does what the marker promised at the end of the last step, which must not be a refusal.
void siege_do_work(void);
// Follows the pad with the aim, then sets the marked cell and what B would do there.
void siege_mark_work(void);

#endif
