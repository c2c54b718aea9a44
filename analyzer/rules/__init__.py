"""The one rules engine. It does no I/O, and reads no clock or random source."""
