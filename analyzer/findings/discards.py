"""Discards: whose fault a lost critical card was, and the remarks on the others."""

from itertools import takewhile

from analyzer.conventions.profile import Conventions
from analyzer.findings.chances import Chop, chances_to_save, could_clue, turns_on_chop
from analyzer.findings.lost_cards import lost_card_kind
from analyzer.findings.model import (
    Case,
    Finding,
    Kind,
    Pattern,
    Reason,
    Role,
    Words,
    remark,
    verdict,
)
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.turn import Turn
from analyzer.words.phrases import (
    a_chance,
    did,
    joined,
    mover,
    on_turns,
    signal,
    slot,
    the_card,
    the_last_copy,
    the_lost_card,
)


def judge_discard(game: Replay, turn: Turn, card: int, conventions: Conventions) -> list[Finding]:
    if not turn.before.is_critical(card):
        return _remarks(game, turn, card, conventions)
    reason, blamed = _own_fault(game, turn, card, conventions), [turn]
    if reason is None:
        reason, blamed = team_fault(game, turn, card, conventions.chop)
    return [verdict(turn, discard_kind(turn.before, card), card, reason, blamed)]


def discard_kind(before: Position, card: int) -> Kind:
    seen = before.is_touched(card) or before.setup.rules.open_hands
    return CLUED_DISCARD if seen else BLIND_DISCARD


def _own_fault(game: Replay, turn: Turn, card: int, conventions: Conventions) -> Reason | None:
    before, view = turn.before, turn.view()
    chop = conventions.chop(before, turn.seat)
    if card in view.known_critical() and not _is_cornered(view):
        return KNEW
    if view.safe_cards():
        return HAD_SAFE_MOVE
    if before.is_touched(card):
        if chop is not None or before.has_token:
            return IGNORED_CLUE
    elif card != chop:
        return OFF_CHOP
    if before.has_token and _follows_its_twin(game, turn, card):
        return DOUBLE_DISCARD
    return None


def _is_cornered(view: SeatView) -> bool:
    """No token, nothing known to fit, and nothing to discard that is not known to be critical."""
    all_critical = len(view.known_critical()) == len(view.hand)
    return all_critical and not view.position.has_token and not view.known_playable()


def _follows_its_twin(game: Replay, turn: Turn, card: int) -> bool:
    if turn.number == 1:
        return False
    last = game.turn(turn.number - 1)
    return last.card is not None and not last.stacked and game.deck[last.card] == game.deck[card]


def team_fault(game: Replay, turn: Turn, card: int, chop: Chop) -> tuple[Reason, list[Turn]]:
    if turn.before.is_touched(card):
        return UNLUCKY, []
    recent, missed = (
        game.since_previous_turn(turn),
        chances_to_save(game, turn, card, chop).missed,
    )
    last_chance = game.turn(missed[-1]) if missed else None
    if last_chance is not None and last_chance in recent:
        return MISSED_SAVE, [last_chance]
    for other in reversed(recent):
        if not isinstance(other.move, ClueMove):
            continue
        old, new = (
            chop(other.before, turn.seat),
            chop(other.after, turn.seat),
        )
        if old != card and new == card and not other.before.is_critical(old):
            return EXPOSED, [other]
    if last_chance is None:
        return UNLUCKY, []
    if isinstance(last_chance.move, ClueMove) and not last_chance.after.has_token:
        return LAST_TOKEN, [last_chance]
    return EARLIER_CHANCE, [last_chance]


def _remarks(game: Replay, turn: Turn, card: int, conventions: Conventions) -> list[Finding]:
    before, view, remarks = turn.before, turn.view(), []
    if before.is_touched(card):
        has_chop = conventions.chop(before, turn.seat) is not None
        if has_chop and before.is_needed(card) and not _has_twin_in_a_hand(before, card):
            remarks.append(remark(turn, DISCARDED_CLUED, card))
    elif view.could(card, before.fireworks.critical) and view.safe_cards():
        remarks.append(remark(turn, RISKY_DISCARD, card))
    if playable := view.known_playable():
        remarks.append(remark(turn, IGNORED_PLAY, card if card in playable else playable[0]))
    if _last_chance_to_keep(game, turn, card, conventions) is not None:
        remarks.append(remark(turn, UNSAVED_CARD, card))
    return remarks


def _last_chance_to_keep(
    game: Replay, turn: Turn, card: int, conventions: Conventions
) -> Turn | None:
    """For a lone playable card or 2 that went from chop: the last turn to clue it there."""
    before = turn.before
    is_two = game.setup.variant.rank_of[game.deck[card]] == 2
    if not (before.is_needed(card) and (is_two or before.is_playable(card))):
        return None
    if card != conventions.chop(before, turn.seat) or _has_twin_in_a_hand(before, card):
        return None
    if game.setup.rules.open_hands:
        return None
    for other in reversed(turns_on_chop(game, turn, card, conventions.chop)):
        if could_clue(other, turn.seat, card):
            return other
    return None


def _has_twin_in_a_hand(position: Position, card: int) -> bool:
    deck = position.deck
    return any(
        deck[other] == deck[card] and other != card for hand in position.hands for other in hand
    )


# The kinds of lost card.


def _discarded(case: Case) -> str:
    action = f"{case.mover} discarded {the_last_copy(case.turn.before, case.card)}"
    if clues := [other.number for other in case.game.turns if case.card in other.after.pointed]:
        return f"{action}, clued on {on_turns(clues)}."
    is_open = case.game.setup.rules.open_hands
    return f"{action}." if is_open else f"{action}, which no clue had pointed at."


def long_on_chop(case: Case) -> str:
    game, lost, conventions = case.game, case.turn, case.evidence.conventions
    turns = reversed(game.turns[: lost.number])
    on_chop = list(takewhile(lambda t: conventions.chop(t.before, lost.seat) == case.card, turns))
    if len(on_chop) <= 2 * game.setup.seats or game.setup.rules.open_hands:
        return ""
    end = conventions.chop_end
    return f"The card had been {case.mover}'s {end} unclued card since turn {on_chop[-1].number}."


BLIND_DISCARD = lost_card_kind(
    "blind_critical_discard", "Critical card discarded blind", "Blind discard", _discarded
)
CLUED_DISCARD = lost_card_kind(
    "clued_critical_discard", "Clued critical card discarded", "Clued discard", _discarded
)


# The reasons that blame the discarder.


def _chop(case: Case) -> int | None:
    return case.evidence.chop_behind(case.turn.number)(case.turn.before, case.turn.seat)


def _the_chop(case: Case) -> str:
    conventions = case.evidence.conventions
    if _chop(case) == conventions.chop(case.turn.before, case.turn.seat):
        return f"{case.mover}'s chop (the {conventions.chop_end} unclued card)"
    return f"{case.mover}'s chop (the oldest card that no clue or convention protected)"


def _had_safe_move(case: Case) -> str:
    turn, views = case.turn, case.views()
    playable = [c for c in views[0].known_playable() if all(c in v.known_playable() for v in views)]
    trash = [c for c in views[0].known_trash() if all(c in v.known_trash() for v in views)]
    if turn.card in playable:
        return f"{case.mover} could tell that this very card was sure to fit."
    if playable:
        safe = f"{slot(turn.before, playable[0])} was sure to fit"
    elif trash:
        safe = f"{slot(turn.before, trash[0])} was sure to be trash"
    else:
        safe = "some card in hand was sure to fit or to be trash"
    return f"{case.mover} could tell that {safe}, so there was no need to take the risk."


def _ignored_clue(case: Case) -> str:
    other = "a token to give a clue with" if _chop(case) is None else "an unclued card to discard"
    return f"A clued card is usually worth keeping, and {case.mover} had {other}."


def threw_clued_cards(lost: Pattern) -> str:
    return f"{lost.cards} {lost.were} discarded after being clued"


def _off_chop(case: Case) -> str:
    before, chop = case.turn.before, _chop(case)
    text = f"It was not {_the_chop(case)}, which is the card that teammates watch."
    if chop is not None and before.is_critical(chop):
        return f"{text} The chop, {the_card(before, chop)}, was critical too."
    return text


KNEW = Reason(
    "knew",
    lambda case: (
        f"From the clues and the cards in sight, {case.mover} could tell that it was critical."
    ),
    habit="Discarding a card known to be critical",
    tip="Before a discard, check the discard pile: if every card this could be is a last copy, "
    "keep it.",
    theme=lambda lost: f"{lost.cards} {lost.were} discarded though sure to be critical",
)
HAD_SAFE_MOVE = Reason(
    "had_safe_move",
    _had_safe_move,
    habit="Discarding when a safe move was in hand",
    tip="Look through your clued cards first. A sure play or sure trash always beats an unknown "
    "card.",
    theme=lambda lost: f"{lost.cards} {lost.were} discarded with a safe move in hand",
)
IGNORED_CLUE = Reason(
    "ignored_clue",
    _ignored_clue,
    habit="Discarding a clued card",
    tip="A teammate paid a token to point at that card. Trust them, and discard your chop instead.",
    theme=threw_clued_cards,
)
OFF_CHOP = Reason(
    "off_chop",
    _off_chop,
    habit="Discarding a card other than the chop",
    tip="Always discard from the same end of your hand, so that teammates know which card to "
    "guard.",
    theme=lambda lost: (
        f"{lost.cards} {lost.were} discarded though {lost.they} {lost.were} not the chop"
    ),
)
DOUBLE_DISCARD = Reason(
    "double_discard",
    lambda case: (
        f"Its twin was lost the turn before, so nobody had time to warn {case.mover}, who had "
        "a token to wait with."
    ),
    habit="Discarding straight after a card became critical",
    tip="If your chop could be the twin of the card just lost, give a clue and wait a round.",
    theme=lambda lost: (
        f"{lost.cards} {lost.were} discarded straight after "
        + ("its twin" if lost.number == 1 else "their twins")
    ),
)


# The reasons that blame a teammate, or nobody.


def _innocence(case: Case) -> str:
    cornered = {_is_cornered(view) for view in case.views()}
    if cornered == {True}:
        return f"{case.mover} had no token, and only critical cards to discard."
    return "" if True in cornered else f"{case.mover} could not tell that it was critical."


def _teammate(template: str) -> Words:
    """What the teammate at fault did, after why the discarder is not to blame."""

    def why(case: Case) -> str:
        mate, turn = mover(case.deciding), case.deciding.number
        return joined(_innocence(case), template.format(mate=mate, turn=turn, chop=_the_chop(case)))

    return why


def _left_unsaved(case: Case) -> str:
    return f"{mover(case.deciding)} left {the_lost_card(case.turn)} unsaved"


def went_unsaved(lost: Pattern) -> str:
    return f"{lost.cards} went unsaved"


def _unlucky(case: Case) -> str:
    chop = _chop(case)
    if chop is None:
        return (
            f"Every card in {case.mover}'s hand was clued, none was known to be safe, and "
            "there was no token."
        )
    why_none = case.evidence.chances(case.turn.number, chop).why_none
    return joined(_innocence(case), why_none.text if why_none else "")


MISSED_SAVE = Reason(
    "missed_save",
    _teammate("{mate} could see it on {chop} on turn {turn} and had a token to save it."),
    habit="Missing a save",
    tip="Start each turn by looking at the next player's chop. If it is a 5 or a last copy, clue "
    "it.",
    theme=went_unsaved,
    moment=_left_unsaved,
)
EXPOSED = Reason(
    "exposed",
    _teammate("{mate}'s clue on turn {turn} moved {chop} onto it."),
    habit="Moving a teammate's chop onto a critical card",
    tip="Before you clue someone's chop, look at the card that will become their chop next.",
    theme=went_unsaved,
    moment=lambda case: f"{signal(case.deciding)} put {the_lost_card(case.turn)} on chop",
)
LAST_TOKEN = Reason(
    "last_token",
    _teammate("{mate} spent the last token on turn {turn}, with it on {chop}."),
    habit="Spending the last token while a card needed saving",
    tip="Before you spend the last token, check every chop for a critical card.",
    theme=went_unsaved,
    moment=_left_unsaved,
)
EARLIER_CHANCE = Reason(
    "earlier_chance",
    _teammate("{mate} had the last chance to save it, on turn {turn}, when it was on {chop}."),
    habit="Putting off a save",
    tip="Save a critical card as soon as it reaches a chop. There may be no token later.",
    theme=went_unsaved,
    moment=_left_unsaved,
)
UNLUCKY = Reason("unlucky", _unlucky)

DEPEND_ON_CHOP = (IGNORED_CLUE, OFF_CHOP, MISSED_SAVE, EXPOSED, LAST_TOKEN, EARLIER_CHANCE, UNLUCKY)


# The remarks, the most telling first.


def _ignored_play(case: Case) -> str:
    which = "that very card" if case.card == case.turn.card else slot(case.turn.before, case.card)
    return f"{case.mover} {did(case.turn)} while {which} was sure to fit."


def _risky_discard(case: Case) -> str:
    odds = {view.odds(case.card).critical for view in case.views()}
    chance = f"had {a_chance(*odds)} of being" if len(odds) == 1 else "could have been"
    return (
        f"{case.mover} {did(case.turn)} blind. It {chance} critical, and a safe move was in hand. "
        "It turned out not to be critical."
    )


def _unsaved_card(case: Case) -> str:
    chance = _last_chance_to_keep(case.game, case.turn, case.card, case.evidence.conventions)
    assert chance is not None
    worth = "playable" if case.turn.before.is_playable(case.card) else "still needed"
    return (
        f"{case.mover} {did(case.turn)} from chop. It was {worth}, and no other copy was in a "
        f"hand. {mover(chance)} could have clued it there on turn {chance.number}."
    )


IGNORED_PLAY = Kind(
    "ignored_play",
    "Play left waiting",
    Role.REMARK,
    _ignored_play,
    habit="Discarding with a sure play in hand",
    tip="Look through your clued cards before you discard. A card that is sure to fit comes first.",
)
DISCARDED_CLUED = Kind(
    "discarded_clued",
    "Clued card discarded",
    Role.REMARK,
    lambda case: (
        f"{case.mover} {did(case.turn)}, which was clued and still needed. "
        "No other copy was in a hand."
    ),
    habit="Discarding a clued card that was needed",
    tip="A teammate paid a token to point at it. Discard your chop instead.",
)
RISKY_DISCARD = Kind(
    "risky_discard",
    "Risky discard",
    Role.REMARK,
    _risky_discard,
    habit="Discarding blind with a safe move in hand",
    tip="A sure play or sure trash is safer than an unknown card.",
)
UNSAVED_CARD = Kind("unsaved_card", "Useful card left unsaved", Role.REMARK, _unsaved_card)
