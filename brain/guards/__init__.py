"""The guards on what a character hears, stores and says. The guard on what it does is `actions.kind`."""
