"""Game actions: which are allowed now, and which one the player is asking for."""
