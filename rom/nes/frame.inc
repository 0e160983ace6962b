; What the program hands to NMI.

; Values of frame_ready. NMI clears it when it has taken the work.
READY_QUEUE = $01               ; the VRAM queue alone
READY_FRAME = $80               ; sprites and the picture switch too

.globalzp frame_ready, picture_mask, shown_mask, nmi_count
.globalzp _scroll_x, _scroll_y, _region
.global hand_over
