; Tells the linker which parts of a match's state the map editor's variables may lie over.

.include "screens/workshop/map/borrowed.inc"

.export ROUTES_START := routes_start, ROUTES_END := routes_end
.export ERRANDS_START := errands_start, ERRANDS_END := errands_end
