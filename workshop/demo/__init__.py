"""The example workshop."""
