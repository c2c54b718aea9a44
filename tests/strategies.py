"""Generated games, for Hypothesis."""

from hypothesis import strategies as st

from analyzer.replay.game import replay
from benchmarks.generator import game_log


@st.composite
def games(draw, seats=None, variants=None, options=None, slips=None):
    def choose(strategy, default):
        return default if strategy is None else draw(strategy)

    log = game_log(
        draw(st.integers(0, 10**6)),
        draw(st.integers(2, 6) if seats is None else seats),
        choose(variants, "Standard"),
        choose(slips, 0.15),
        **choose(options, {}),
    )
    return replay(log)
