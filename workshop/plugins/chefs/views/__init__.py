"""The screens of Les petits chefs."""
