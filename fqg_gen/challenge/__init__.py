"""The challenge format: its models, its JSON Schema, and reading and writing YAML."""
