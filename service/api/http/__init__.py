"""What every resource shares: parsing, responses, errors, authentication, limits and the OpenAPI document."""
