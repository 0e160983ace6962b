// The figures under the pause's map.
#ifndef FRONTIER_SURVEY_FIGURES_H
#define FRONTIER_SURVEY_FIGURES_H

void survey_print_figures(void);

#endif
