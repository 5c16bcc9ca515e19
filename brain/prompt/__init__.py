"""All that the model is shown: persona, prefix and past turns, then the notes for this turn."""
