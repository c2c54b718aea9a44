"""What the recorder's page shows."""

from analyzer.conventions.profile import Conventions
from analyzer.replay.game import Replay
from analyzer.replay.notation import parse_card
from analyzer.replay.recording import revision
from analyzer.rules.masks import identities, present
from analyzer.rules.variant import UNKNOWN
from analyzer.words.phrases import told
from dashboard.board.frames import Data, clue_history, frame, table_data
from schemas import Arrange
from schemas.log import UNKNOWN_CARD


def recorder_data(game: Replay) -> Data:
    """Hands show only their clues, since the phone may be passed around the table."""
    log, setup, last, n = game.log, game.setup, game.last, len(game.moves)
    spare, hands = present(setup.variant.unaccounted(game.deck)), []
    for seat, cards in enumerate(game.final_slots):
        named = log.final_hands.get(log.players[seat]) or [UNKNOWN_CARD] * len(cards)
        hand = []
        for card, name in zip(cards, named, strict=True):
            fits = identities(last.bit(card) or last.allowed[card] & spare)
            shown = {"id": card, "touched": last.is_touched(card), "fits": fits}
            face = parse_card(setup.variant, name)
            hand.append(
                shown
                | clue_history(game.turns, seat, card)
                | ({} if face == UNKNOWN else {"face": face})
            )
        hands.append(hand)
    latest = told(game.turns[-1]) if n else ""
    if log.actions and isinstance(log.actions[-1], Arrange):
        latest = f"{log.actions[-1].player} rearranged their hand."
    return {
        "table": table_data(setup),
        "frame": frame(game, n, Conventions(), knowledge=False) | {"hands": hands},
        "revision": revision(log),
        "latest": latest,
        "over": bool(last.ended or log.ended),
        "canUndo": bool(log.actions or log.ended),
        "emptyClues": setup.rules.empty_clues
        or any(clue.may_be_empty for clue in setup.variant.clues),
        "deckPlay": last.drawn if setup.rules.deck_plays and last.deck_size == 1 else None,
    }
