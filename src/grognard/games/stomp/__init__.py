"""Stomp!: a giant's feet against eighteen elves. The rules as played are in rules.md."""
