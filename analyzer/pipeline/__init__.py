"""Getting games analysed and stored: loads, workers, and the queue of deeper analysis."""
