"""The HTTP API: a folder for each resource, and `http` for what they share."""
