"""The source of the built-in tilesets and of the sample tile maps."""
