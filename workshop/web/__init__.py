"""The screens that serve every game, and what all views are built from."""
