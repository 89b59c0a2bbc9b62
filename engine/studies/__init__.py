"""Many runs at once, as generators that a caller can slice or abandon."""
