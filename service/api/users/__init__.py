"""Users, tokens, statistics and leaderboards."""
