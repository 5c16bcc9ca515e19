"""A turn, in one direction: `understand`, `plan`, `word` and `commit`, with frozen values between them."""
