"""The result pages."""
