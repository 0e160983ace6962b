; The program's side of a frame: handing over to NMI, and keeping time in every region.

.include "nes/hardware.inc"
.include "nes/frame.inc"

.export _frame_end, _frame_submit, _frame_await, _picture_on, _picture_off, measure_region
.export frame_submitted, frame_wait, frame_wait_end
.exportzp _frame_steps, _frame_clock, _frame_ready := frame_ready
.import _frames_done, queue_palette, read_pads, close_queue

FRAMES_PER_EXTRA_STEP = 5       ; 50 frames make 60 steps

.zeropage
frame_ready:  .res 1
picture_mask: .res 1            ; PPUMASK for the next frame
shown_mask:   .res 1            ; and for this one
nmi_count:    .res 1
_scroll_x:    .res 2
_scroll_y:    .res 1
_region:      .res 1
_frame_steps: .res 1
_frame_clock: .res 1

.bss
frames_to_extra_step: .res 1

.code

; void picture_on(void), void picture_off(void)
_picture_on:
        lda #MASK_BOTH
        bne switch_picture
_picture_off:
        lda #0
switch_picture:
        sta picture_mask
        ; falls through

; void frame_end(void)
_frame_end:
        jsr _frame_submit
        ; falls through

; void frame_await(void)
.proc _frame_await
        jsr frame_wait

        ldx #1
        lda _region
        beq counted
        dec frames_to_extra_step
        bpl counted
        lda #FRAMES_PER_EXTRA_STEP - 1
        sta frames_to_extra_step
        inx
counted:
        stx _frame_steps
        txa
        clc
        adc _frame_clock
        sta _frame_clock
        jmp read_pads
.endproc

; void frame_submit(void)
_frame_submit:
        jsr queue_palette
        jsr close_queue
        inc _frames_done
        lda #READY_FRAME
        sta frame_ready
frame_submitted:
        rts

; Waits until NMI has taken the work. In: A = a READY_ value. Clobbers A, X, Y.
hand_over:
        tay
        jsr close_queue
        sty frame_ready
frame_wait:
        lda frame_ready
        bne frame_wait
frame_wait_end:
        rts

.segment "TIMED"

; Counts 11-cycle turns in one frame: $0Axx on NTSC, $0Bxx on PAL, $0Cxx on Dendy.
; In: NMI on. Out: _region. Clobbers A, X, Y.
.proc measure_region
NTSC_TURNS = $0A
        ldx #0
        ldy #<-NTSC_TURNS
        lda nmi_count
:       cmp nmi_count
        beq :-
        lda nmi_count
turn:   inx
        bne :+
        iny
:       cmp nmi_count
        beq turn
        .assert >turn = >*, lderror, "the region loop crosses a page: move it within TIMED"
        cpy #3
        bcc :+
        ldy #0                          ; an overclocked emulator still shows 60 frames a second
:       sty _region
        rts
.endproc
