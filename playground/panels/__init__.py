"""Views of a session that more than one tab shows."""
