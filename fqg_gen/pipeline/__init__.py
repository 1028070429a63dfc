"""The one way to challenges: get blueprints, compile and verify, filter, and hand over."""
