// Frontier's numbers.
#ifndef FRONTIER_TUNING_H
#define FRONTIER_TUNING_H

// A beat is 16 ticks.

// Gold.
#define FRONTIER_START_GOLD 200
#define BOUNTY 185 // for a mine defused, and the fine for a false flag
#define BLAST_FINE 250
#define MONUMENT_GOLD 250
#define LOOT 250       // twice from any camp, and once more for each step of its strength
#define MOST_SPOILS 12 // with so many buildings, those of a fallen camp are not kept
#define MOST_MINES_KEPT 99

// The score, besides 1 for each cell.
#define SCORE_DEFUSED 10
#define SCORE_MONUMENT 250
#define SCORE_CAMP 500 // and 100 for each step of its strength

#define BLAST_RADIUS 14 // paces
#define BLAST_DAMAGE 40
#define LAID_MINE_DAMAGE 70

#define START_DEFUSERS 2
#define DEFUSERS_PER_TENT 2 // the Keep counts as one
#define MOST_DEFUSERS 10
#define TENT_BEATS 10

// A camp's strength is its distance from home, in blocks.
#define FIRST_CAMP_SECONDS 140 // after which one cuts its own road
#define MOST_CAMP_STRENGTH 7
#define CAMP_GARRISON(strength) (2 + 3 * (strength))
#define MOST_RAIDERS(strength) (8 + 3 * (strength))
#define RAID_BEATS(strength) (10 - (strength))
// The Keep's levies are free, and come sooner while they are outnumbered.
#define FIRST_LEVY 3
#define LEVY_BEATS 12
#define URGENT_LEVY_BEATS 4
#define MOST_LEVIED 10 // none come while there are so many soldiers
#define KEEP_MENDING 5 // a beat
// A raider who gets to the gate does this to a Keep outside the window, but they must take turns.
#define RAID_DAMAGE 35
#define BEATS_BETWEEN_RAIDS 5

#endif
