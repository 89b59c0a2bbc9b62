"""Datasets: generated, bundled, read from tables, split and painted."""
