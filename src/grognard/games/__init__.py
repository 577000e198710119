"""The games. Each is a package that registers itself through an entry point."""
