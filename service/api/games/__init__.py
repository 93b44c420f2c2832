"""Stored games, and lists of them."""
