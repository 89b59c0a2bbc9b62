"""The NumPy models behind ML Playground. Nothing here needs Qt."""
