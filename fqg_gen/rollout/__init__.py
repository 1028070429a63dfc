"""Agents that play challenges, and what is measured about their play."""
