"""The rules of the game: pure, immutable Python that needs only the standard library."""
