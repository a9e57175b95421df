"""The evaluations: study files in, tables out."""
