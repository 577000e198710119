"""Johnson's three-board chess, reconstructed. The rules as played are in rules.md."""
