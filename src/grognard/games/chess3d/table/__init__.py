"""The scene: three boards, one above another."""
