"""Thin layers that put an `Episode` before other libraries. Each imports its library on use."""
