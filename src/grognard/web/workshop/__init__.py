"""The Workshop's pages."""
