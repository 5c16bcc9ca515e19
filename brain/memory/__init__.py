"""What characters remember: the journal, its index, and the layers above them."""
