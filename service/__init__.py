"""Crownhead: a checkers service."""

__version__ = "0.2.0"
