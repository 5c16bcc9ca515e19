"""The index over the journal, and the choice of what a turn recalls."""
