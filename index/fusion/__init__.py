"""Possibilistic fusion: each stream votes on a search's candidates, and the votes are combined."""
