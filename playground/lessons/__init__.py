"""The course inside the app: the lesson panel, the list of lessons, the glossary and the editor."""
