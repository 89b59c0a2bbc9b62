"""Shared pyqtgraph items. Drawing only reads."""
