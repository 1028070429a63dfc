"""Challenges and verdicts, as people read them."""
