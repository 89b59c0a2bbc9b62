"""The working behind every number, for one point."""
