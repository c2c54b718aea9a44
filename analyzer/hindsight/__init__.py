"""The best score still reachable with every card in sight. See docs/programmers/solver.md."""
