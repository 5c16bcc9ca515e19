"""All that depends on a language: its pack of wording, and the tools that read text with it."""
