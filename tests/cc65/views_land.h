// Stands in for Frontier's rules in build/views.nes: endless land with one of everything on it.
#ifndef TESTS_VIEWS_LAND_H
#define TESTS_VIEWS_LAND_H

// With the picture off, before view_open.
void land_open(void);

// Before view_begin: moves the window if the view is near its edge, or fills the band that the last
// move brought in.
void land_follow_view(void);

#endif
