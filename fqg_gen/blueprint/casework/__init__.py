"""Worlds, which are the blueprints of casework, and their compiler."""
