"""The ways in: the WebSocket and the HTTP routes."""
