"""The world: what writers author, and what the game says is so now."""
