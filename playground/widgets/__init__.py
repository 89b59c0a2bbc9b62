"""Shared controls and painted displays."""
