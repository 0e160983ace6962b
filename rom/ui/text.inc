; The TextLine of text.h.

.struct TextLine
        address      .addr
        columns      .byte
        first_unsent .byte
        characters   .byte 60
.endstruct

UNSENT = $80                    ; set on a character that its tile does not show yet

.globalzp _text_line            ; the line the pen is on
.globalzp text_characters       ; its characters
.globalzp text_columns          ; and how many it has
