; The NES 2.0 header, and the CPU's vectors.

.import reset, nmi, irq

.ifdef BOARD_UNROM
MAPPER = 2
PROGRAM_BANKS = 4
FLAGS = $01                     ; vertical mirroring
SAVE_RAM = 0
.else
MAPPER = 4
PROGRAM_BANKS = 32
FLAGS = $02                     ; battery
SAVE_RAM = $70                  ; 64 << 7 bytes, kept by the battery
.endif

NES_2_0 = $08
TILE_RAM = $07                  ; 64 << 7 bytes
EVERY_REGION = $02
STANDARD_PADS = $01

.segment "HEADER"
        .byte "NES", $1A, PROGRAM_BANKS, 0, MAPPER << 4 | FLAGS, NES_2_0
        .byte 0, 0, SAVE_RAM, TILE_RAM, EVERY_REGION, 0, 0, STANDARD_PADS

.segment "VECTORS"
        .addr nmi, reset, irq
