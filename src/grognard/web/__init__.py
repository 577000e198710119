"""The pages, the JSON API behind the table, and the local server."""
