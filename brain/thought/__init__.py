"""Background thought: the layers above the memory stream, written while the cores are idle."""
