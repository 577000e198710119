"""Stomp! on the table."""
