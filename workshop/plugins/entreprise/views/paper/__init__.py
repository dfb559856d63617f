"""Keeping track of a table that plays with printed cards."""
