"""Blueprints, and the compiler that turns one into challenges with no model."""
