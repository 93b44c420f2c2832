"""The board's pages and static files."""
