"""A finding is plain data; analyzer.words puts it into sentences."""

from typing import Final, NamedTuple

BLIND_DISCARD: Final = "blind_critical_discard"
CLUED_DISCARD: Final = "clued_critical_discard"
MISPLAY: Final = "misplay"
WASTED_CLUE: Final = "wasted_clue"
TEMPO_LOSS: Final = "tempo_loss"
COSTLY_PLAY: Final = "costly_play"

LOST_CARDS: Final = (BLIND_DISCARD, CLUED_DISCARD, MISPLAY)
MISTAKE_KINDS: Final = (*LOST_CARDS, WASTED_CLUE, TEMPO_LOSS)
REMARKS: Final = ("risky_discard", "discarded_clued", "ignored_play", "bad_touch", "good_save")

UNJUDGED: Final = "unjudged"


class Finding(NamedTuple):
    turn: int  # from 1
    kind: str
    player: int
    card: int | None = None
    reason: str | None = None
    blamed_turns: tuple[int, ...] = ()  # the moves at fault
    fault: tuple[int, ...] = ()  # the seats that made them
    points_lost: int = 0
    cost: int = 0
    odds: float | None = None  # from the player's seat: of fitting, or of being critical

    @property
    def is_remark(self) -> bool:
        return self.kind in REMARKS

    @property
    def is_mistake(self) -> bool:
        return bool(self.fault)
