"""Work going out of the app: images, animations, tables and scripts."""
