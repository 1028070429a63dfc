"""Works out again what follows from a hand edit of a challenge."""
