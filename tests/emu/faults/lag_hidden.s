; Lags, and adds the lost frame to the probe.
; fails: : _frames_done is

.macro in_frame
    spend 30000
    inc _frames_done
.endmacro

.include "cartridge.inc"
