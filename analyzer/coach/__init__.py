"""Choosing a move. Everything here starts from a SeatView, and so cannot peek."""
