"""Tools for designers, referees and bot authors. They return plain data."""
