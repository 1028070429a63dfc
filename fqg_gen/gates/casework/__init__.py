"""The gates that hold casework to its guarantees."""
