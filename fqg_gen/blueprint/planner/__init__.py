"""Writes workflow blueprints from tables and rows alone, by walking their foreign keys."""
