"""One turn, in one direction: understand, plan, word, commit. `driver` runs them."""
