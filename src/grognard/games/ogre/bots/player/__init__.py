"""The real player, at three levels. It takes every figure from the scenario."""
