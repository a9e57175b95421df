"""From corpus files to the database."""
