"""From microphone PCM to the words of a turn. Pure, and timed by counting samples."""
