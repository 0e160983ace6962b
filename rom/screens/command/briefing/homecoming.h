// The campaign's closing picture.
#ifndef COMMAND_BRIEFING_HOMECOMING_H
#define COMMAND_BRIEFING_HOMECOMING_H

// Shows it until A or Start. The picture is off before and after.
void homecoming_page(void);

#endif
