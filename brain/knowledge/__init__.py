"""What a character knows, and whether a question or a reply rests on it."""
