"""What would have happened with another card, another decision or another strategy."""
