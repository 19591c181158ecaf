"""Work that crosses the apps and has an order, written in that order. Signals only notify.

Each function runs inside its caller's transaction. Locks are taken in one order: player, room,
run, table, the day's tally.

These modules import every app, so an app imports one only inside the function that calls it.
`pyproject.toml` lists each such import.
"""
