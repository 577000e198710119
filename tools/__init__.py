"""Scripts that make files which are committed."""
