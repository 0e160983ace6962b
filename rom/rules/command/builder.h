// A worker's turn at a site, or at a building in need of repair.
#ifndef COMMAND_BUILDER_H
#define COMMAND_BUILDER_H

void build_turn(void);

#endif
