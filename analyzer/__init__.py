"""Replay, review and store games of Hanabi."""

from analyzer.compiled import use_binaries

use_binaries()
