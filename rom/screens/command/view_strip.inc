; What the routines that draw a strip share.

.include "screens/command/view_parts.inc"
.include "zeropage.inc"

STRIP_CELLS = 4
BIG_MIDDLE = 7                  ; the last bits of the middle of a building of 2x2 cells
CELL_BITS = <~CELL_FLOODED      ; those that can show

.globalzp strips_due, _strip_cell_x, _strip_cell_y, _strip_nametable_row
.globalzp strip, plane, near_row, noticed, own_cells, near_cells, row_scatter, half_offset
.globalzp queue_at, kind, look, shape
.global strip_bits, column_bits, find_strip, point_at_own_row

may_be_shaded = ptr4            ; not 0 if the strip's grass must look for shadows

.assert MAP_FRONTIER = $80, error, "BIT map_options tells whether this is Frontier"

; Takes the strip from strips_due. Out: A = those left.
.macro STRIP_DONE
        ldy strip
        lda strip_bits,y
        eor strips_due
        sta strips_due
.endmacro

; In: X = plane. Out: A = the strip's four bits of a plane of fog, with Z.
.macro FOG_OF_STRIP bits
        .local low
        lda strip
        lsr
        lda bits,x
        bcc low
        lsr
        lsr
        lsr
        lsr
low:    and #$0F
.endmacro

; In: Y = the left tile's place in the sheet, X = its place in the queue. Clobbers A.
.macro COPY_PAIR sheet
        lda sheet,y
        sta _vram_queue,x
        lda sheet+1,y
        sta _vram_queue+1,x
.endmacro
