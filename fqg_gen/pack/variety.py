"""The measures by which two families are held to be alike, under their documented names."""

from fqg_gen.pipeline.duplicates import overlap, signature

__all__ = ["overlap", "signature"]
