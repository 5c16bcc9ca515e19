"""What a gateway is doing: its metrics, its turns under way, and the record of each."""
