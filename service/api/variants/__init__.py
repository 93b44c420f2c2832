"""The rules and board of each variant."""
