"""The page templates, shipped as package data."""
