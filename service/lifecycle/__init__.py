"""Changes to a user that reach their games and tournaments too: renaming, erasure, removing unused guests."""
