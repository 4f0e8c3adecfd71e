"""Entries in CSV and XLSX files: a header of `id` and fields, then one entry to a row."""
