"""Limits on input, far above real use. docs/players/formats.md lists them."""

MB = 1024 * 1024

MAX_GAME_CHARS = 1 * MB
MAX_LINE_CHARS = 64 * MB  # a whole array of games may stand on one line
MAX_BINARY_BYTES = 256 * MB
MAX_FILE_BYTES = 16 * 1024 * MB
MAX_UPLOAD_BYTES = 32 * MB
MAX_NESTING = 20
MAX_ARCHIVE_DEPTH = 2
MAX_ARCHIVE_FILES = 200_000
MAX_TAR_HEADER_BYTES = 16 * 1024
MAX_JUNK_IN_A_ROW = 1000
# An archive may unpack to the larger of these two.
MIN_UNPACKED_BYTES = 64 * MB
MAX_UNPACK_RATIO = 100


def size_text(size: int) -> str:
    return f"{size // (1024 * MB)} GB" if size >= 1024 * MB else f"{size // MB} MB"


TOO_DEEP = f"the JSON is nested more than {MAX_NESTING} levels deep"
TOO_LARGE = f"the game is larger than {size_text(MAX_GAME_CHARS)}"
