"""The board, the counters and the clicks."""
