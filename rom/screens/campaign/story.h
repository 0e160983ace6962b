// The story, from the text files in levels/story. Each call begins and ends with the picture off.
#ifndef SCREENS_CAMPAIGN_STORY_H
#define SCREENS_CAMPAIGN_STORY_H

// Of campaign_room's fortress. With nothing solved yet, the opening comes first.
void story_arrival(void);
void story_fall(void);

void story_ending(void);

// The end of a packed shelf.
void story_plain_victory(void);

#endif
