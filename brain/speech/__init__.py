"""From what a model writes to what a character says. Pure: text in, text out."""
