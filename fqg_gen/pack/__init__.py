"""Level packs: their files, building them in batch, and loading them."""
