"""PDN imports, and the reviews of stored games."""
