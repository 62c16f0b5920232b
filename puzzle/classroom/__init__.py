"""Class mode: the only code that touches a database. The game plays without it."""
