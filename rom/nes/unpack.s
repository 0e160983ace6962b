; LZ4 straight into VRAM. Matches are read back from the PPU, so no RAM has to hold the output.

.include "nes/hardware.inc"
.include "nes/asset.inc"
.include "nes/vram.inc"
.include "zeropage.inc"

.export _asset_unpack
.import popax, set_bank
.importzp current_bank

LONG_RUN = 15                   ; a length that goes on in the following bytes
SHORTEST_MATCH = 4
CHUNK = 128

source   = ptr1
output   = ptr2
length   = ptr3
distance = ptr4
last     = sreg                 ; one past the end of the source
token    = tmp1
chunk    = tmp2
buffer   = _vram_queue          ; empty while the picture is off

.code

; void asset_unpack(uint16_t address, const Asset *asset)
.proc _asset_unpack
asset = ptr3
        sta asset
        stx asset+1
        jsr flush_queue
        jsr popax
        sta output
        stx output+1
        stx PPUADDR
        sta PPUADDR
        ldy #Asset::bytes
        lda (asset),y
        sta source
        ldy #Asset::size
        clc
        adc (asset),y
        sta last
        ldy #Asset::bytes + 1
        lda (asset),y
        sta source+1
        ldy #Asset::size + 1
        adc (asset),y
        sta last+1
        lda current_bank
        pha
        ldy #Asset::bank
        lda (asset),y
        jsr set_bank

sequence:
        jsr read_byte
        sta token
        lsr
        lsr
        lsr
        lsr
        ldx #0
        jsr read_length
        jsr copy_literals
        lda source
        cmp last
        lda source+1
        sbc last+1
        bcs done                        ; a block ends after literals
        jsr read_byte
        sta distance
        jsr read_byte
        sta distance+1
        lda token
        and #$0F
        ldx #SHORTEST_MATCH
        jsr read_length
        jsr copy_match
        jmp sequence

done:   pla
        jmp set_bank
.endproc

; Out: A = the next packed byte. Clobbers Y.
.proc read_byte
        ldy #0
        lda (source),y
        inc source
        bne :+
        inc source+1
:       rts
.endproc

; In: A = a token's four bits, X = what to add. Out: length. Clobbers A, X, Y.
.proc read_length
        stx length
        ldx #0
        stx length+1
        ldx #LONG_RUN
add:    pha
        clc
        adc length
        sta length
        bcc :+
        inc length+1
:       pla
        stx chunk
        cmp chunk
        bne done
        jsr read_byte
        ldx #$FF
        bne add
done:   rts
.endproc

; In: length. Advances source and output. Clobbers A, X, Y, length.
.proc copy_literals
        lda output
        clc
        adc length
        sta output
        lda output+1
        adc length+1
        sta output+1
        ldx length
        beq pages
:       jsr read_byte
        sta PPUDATA
        dex
        bne :-
pages:  dec length+1
        bpl :-
        rts
.endproc

; In: length, distance. Advances output. Clobbers A, X, length, distance.
.proc copy_match
        ; chunk = the least of CHUNK, length and distance
        lda #CHUNK
        ldx length+1
        bne :+
        cmp length
        bcc :+
        lda length
:       ldx distance+1
        bne :+
        cmp distance
        bcc :+
        lda distance
:       sta chunk

        lda output
        sec
        sbc distance
        tax
        lda output+1
        sbc distance+1
        sta PPUADDR
        stx PPUADDR
        lda PPUDATA                     ; reads lag one byte behind
        ldx chunk
:       lda PPUDATA
        sta a:buffer-1,x
        dex
        bne :-

        lda output+1
        sta PPUADDR
        lda output
        sta PPUADDR
        clc
        adc chunk
        sta output
        bcc :+
        inc output+1
:       ldx chunk
:       lda a:buffer-1,x
        sta PPUDATA
        dex
        bne :-

        ; A match that overlaps itself repeats, so each whole period copied doubles the next.
        lda distance+1
        bne :+
        lda distance
        cmp chunk
        bne :+
        asl distance
        rol distance+1
:       lda length
        sec
        sbc chunk
        sta length
        bcs :+
        dec length+1
:       ora length+1
        bne copy_match
        rts
.endproc
