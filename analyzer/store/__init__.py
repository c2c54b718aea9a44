"""The DuckDB file. docs/database.md describes its tables."""
