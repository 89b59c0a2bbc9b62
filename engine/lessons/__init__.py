"""Guided lessons: their files, their goals, and the proof that each can be solved."""
