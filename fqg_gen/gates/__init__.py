"""The gates that a challenge must pass, one to a file."""
