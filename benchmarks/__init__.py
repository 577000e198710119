"""Speed, memory and bot strength, each as a ratio to a peer or baseline in the same run."""
