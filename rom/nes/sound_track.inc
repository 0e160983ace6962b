; What the track reader hands to the song's clock.

.global next_length, next_note, next_instrument
.global tracks_start, tracks_read_ahead
