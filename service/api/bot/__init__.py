"""The bot's levels, moves and analysis."""
