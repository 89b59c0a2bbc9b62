"""The workspace as a file: saving, opening, and recovery after a crash."""
