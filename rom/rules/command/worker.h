// A worker's turn in each of its jobs.
#ifndef COMMAND_WORKER_H
#define COMMAND_WORKER_H

void harvest_turn(void);
void mine_turn(void);
void cut_turn(void);
void build_turn(void);

#endif
