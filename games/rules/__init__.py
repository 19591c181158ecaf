"""The games as pure logic: no Django, no clock, no system randomness.

`frontend/static/rules/` is the JavaScript twin, file for file. A change here needs the same there.
"""
