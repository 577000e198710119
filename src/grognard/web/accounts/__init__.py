"""Signing in, and a member's own account."""
