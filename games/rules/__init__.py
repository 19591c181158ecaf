"""The games as pure logic: no Django, no clock, no system randomness.

`frontend/static/rules/` has the JavaScript twin of the games, the solver and the dealer. A change
to what they do needs the same there.
"""
