"""Language models: one interface and its back ends."""
