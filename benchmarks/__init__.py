"""Measurements of the installed service. Run one as `python -m benchmarks.NAME`."""
