"""The DuckDB file. docs/programmers/database.md describes its tables."""
