"""A parsed German corpus as one DuckDB file."""

__version__ = "0.1.0"
