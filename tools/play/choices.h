// Which moves to try from the present state.
#ifndef PLAY_CHOICES_H
#define PLAY_CHOICES_H

#include "play/moves.h"

enum {
    MOST_CHOICES = 128
};

typedef struct {
    Move moves[MOST_CHOICES];
    size_t count;
} Choices;

// With `prune`, it leaves out the moves that the cells around him show to be idle.
void list_choices(Choices *choices, Verbs forbidden, bool prune);

#endif
