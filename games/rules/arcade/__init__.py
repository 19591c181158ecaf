"""Arcade, the mode of Pipe Rush in which every few levels bring something new."""
