"""The one environment: a sandboxed database, episodes and grading."""
