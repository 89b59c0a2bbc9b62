"""A run over time, and the forms in which it is kept."""
