.include "nes/asset.inc"

.segment "COMMAND_ART"
ASSET command_sprites, "chr/sprites/command.lz4"
ASSET command_sprite_colours, "chr/sprites/command.pal"
ASSET bar_ends, "chr/frames/command_bar.chr"
ASSET page_border, "chr/frames/command_page.chr"
ASSET banner_letters, "chr/frames/command_banner.chr"
ASSET chart_sprites, "chr/sprites/command_chart.lz4"

.segment "PAGE_ART"
ASSET page_road, "chr/sprites/command_road.lz4"
ASSET page_cards, "chr/sprites/command_card_campaign.lz4"
ASSET_ENTRY "chr/sprites/command_card_skirmish.lz4"
