"""Models that other tools made, and models for other tools."""
