; Brings converted files into the cartridge. Paths start at the build folder.

.struct Asset
        bytes .addr
        size  .word
        bank  .byte
.endstruct

; Puts a file in the current segment, and an Asset for it in the fixed bank.
.macro ASSET_ENTRY path
        .local first, last
first:  .incbin path
last:
        .pushseg
        .rodata
        .addr first
        .word last - first
        .byte <.bank(first)
        .popseg
.endmacro

; extern const Asset name; Further ASSET_ENTRY lines make it an array.
.macro ASSET name, path
        .pushseg
        .rodata
        .export .ident(.concat("_", .string(name)))
.ident(.concat("_", .string(name))):
        .popseg
        ASSET_ENTRY path
.endmacro

; extern const uint8_t name[]; for code in the same bank to index.
.macro TABLE name, path
        .export .ident(.concat("_", .string(name)))
.ident(.concat("_", .string(name))):
        .incbin path
.endmacro
