"""From a reply's text to what the player has heard of it. Pure."""
