"""One concept a file, in textbook order. Imports nothing else from the engine."""
