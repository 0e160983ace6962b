; The simulator has no banks, so a far call is a plain one.
.import callptr4
.export _far_call := callptr4
