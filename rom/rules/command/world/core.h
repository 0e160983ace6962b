// The rest of the rules, as the world and the opponent must call them from their own banks.
#ifndef COMMAND_WORLD_CORE_H
#define COMMAND_WORLD_CORE_H

#include "rules/command/command.h"

FAR_BEGIN(BANK_COMMAND_RULES)
#include "rules/command/actor.h"
#include "rules/command/building.h"
#include "rules/command/cable.h"
#include "rules/command/centipede.h"
#include "rules/command/combat.h"
#include "rules/command/crew.h"
#include "rules/command/flood.h"
#include "rules/command/fog.h"
#include "rules/command/map.h"
#include "rules/command/nearby.h"
#include "rules/command/order_check.h"
#include "rules/command/route.h"
#include "rules/command/routine.h"
#include "rules/command/store.h"
#include "rules/command/training.h"
#include "rules/command/unit.h"
#include "rules/command/wall.h"
FAR_END

#endif
