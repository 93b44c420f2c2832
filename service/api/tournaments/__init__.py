"""Tournaments and their standings."""
