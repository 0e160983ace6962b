; The VRAM queue for assembly callers. vram.h describes it.

VRAM_HEADER = 4
VRAM_LONGEST_PACKET = 32
VRAM_CAPACITY = 173
VRAM_DOWN = $8000

.globalzp _vram_room
.globalzp packet_address        ; 2 bytes, the input of open_packet
.global _vram_queue, open_packet, flush_queue, make_room

; Where a reading packet leaves what it read: the end of the queue, which must not reach it.
VRAM_READ_INDEX = VRAM_CAPACITY - VRAM_LONGEST_PACKET
