"""Fetching models by name and converting them once."""
