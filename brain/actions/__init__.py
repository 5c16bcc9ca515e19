"""What characters do: reading a request, the kinds of action, and what a decision leaves in the journal."""
