"""The screens that all games share, and the helpers that views are built from."""
