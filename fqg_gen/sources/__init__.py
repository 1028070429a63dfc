"""From a user's database or dump to a small seed: a slice of its rows, or invented ones."""
