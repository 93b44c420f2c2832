"""The review of a game that is sent with the request."""
