"""The shipped actions. Each is one `Kind` in a file of its name, with a row in the pack's `actions.yaml`."""
