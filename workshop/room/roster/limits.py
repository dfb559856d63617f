"""How much a roster may hold. Past any of these, reading stops with a refusal."""

MEGABYTE = 1024 * 1024
FILE_BYTES = 2 * MEGABYTE
UNPACKED_BYTES = 8 * MEGABYTE
ROWS = 10_000  # an attendance report has a row per reconnection, and per reaction
CELLS = 200_000
XML_TAGS = 400_000  # the time to read a workbook depends on its tags, not its size
SHEETS = 20

# No name lies beyond these limits, so the excess is dropped without a refusal.
COLUMNS = 200
CELL_LETTERS = 300
