// The options, on the title's panel. Each change is heard or seen at once, and saved.
#ifndef SCREENS_TITLE_OPTIONS_PAGE_H
#define SCREENS_TITLE_OPTIONS_PAGE_H

// Tells the sound driver of the two switches that are its own.
void options_apply(void);

// Begins and ends with the picture off, and the title's picture loaded.
void options_page(void);

#endif
