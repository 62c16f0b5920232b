"""Reads what teachers type or paste."""
