"""How a link unfolds in a chat: its words, and a picture drawn on the server."""
