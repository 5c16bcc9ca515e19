"""Turn-taking: who has the floor, and the life of an utterance and of a reply."""
