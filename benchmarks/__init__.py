"""Benchmarks, taken as a client of a real gateway."""
