"""What the engine knows, as the words and geometry that templates show."""
