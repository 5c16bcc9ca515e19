"""The character, in text only. Nothing in this package is public API."""
