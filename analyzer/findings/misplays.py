"""Plays that failed and whose fault they were, and plays that fitted but lowered the max score."""

from analyzer.findings.lost_cards import card_cost, lost_card_kind
from analyzer.findings.model import Case, Finding, Habit, Kind, Pattern, Reason, Role, verdict
from analyzer.replay.game import Replay
from analyzer.rules.position import Outcome
from analyzer.rules.turn import Turn
from analyzer.rules.variant import rank_name
from analyzer.words.phrases import (
    a_chance,
    joined,
    listed,
    mover,
    several,
    slot,
    the_lost_card,
    times,
    told,
)


def judge_misplay(game: Replay, turn: Turn, card: int) -> Finding:
    reason, blamed = _blame(game, turn, card)
    return verdict(turn, MISPLAY, card, reason, blamed)


def _blame(game: Replay, turn: Turn, card: int) -> tuple[Reason, list[Turn]]:
    before = turn.before
    if (
        before.deck_size <= game.setup.seats + 1
        and not before.is_critical(card)
        and turn.after.ended is not Outcome.STRIKEOUT
    ):
        return HARMLESS, []
    if not turn.view().could_fit(card):
        return COULD_NOT_FIT, [turn]
    if misleading := [other for other in game.since_previous_turn(turn) if _misleads(other, card)]:
        return MISLEADING_CLUE, misleading
    return GUESS, [turn]


def _misleads(turn: Turn, card: int) -> bool:
    after = turn.after
    return card in after.pointed and not any(
        after.is_playable(other) or after.is_critical(other) for other in after.pointed
    )


# The kinds.


def _misplayed(case: Case) -> str:
    before = case.turn.before
    variant, identity = before.setup.variant, before.deck[case.card]
    pile, color = before.fireworks.pile_of(identity), variant.suits[variant.suit_of[identity]].label
    if identity in pile.cards:
        state = "that card had already been played"
    elif pile.cards:
        state = f"the {color} firework stood at {rank_name(variant.rank_of[pile.cards[-1]])}"
    else:
        state = f"the {color} firework had not been started"
    return f"{case.mover} tried to play {the_lost_card(case.turn)}, but {state}."


MISPLAY = lost_card_kind("misplay", "Misplay", "Misplay", _misplayed)
COSTLY_PLAY = Kind(
    "costly_play",
    "Play that closed a route",
    Role.FACT,
    lambda case: f"{told(case.turn)} It fitted, but ruled out a longer route.",
    card_cost,
)


# The reasons.


def _odds(case: Case) -> set[float]:
    """That the card would fit. Unknown cards may leave more than one answer."""
    return {view.odds(case.card).playable for view in case.views()}


def _could_not_fit(case: Case) -> str:
    return f"From {case.mover}'s seat, nothing that this card could be would have fitted."


def _if_hopeless(case: Case) -> str:
    return _could_not_fit(case) if _odds(case) == {0} else ""


def _guess(case: Case) -> str:
    odds = _odds(case)
    chance = f"had {a_chance(*odds)} to fit" if len(odds) == 1 else "was not sure to fit"
    return f"Going by the clues and the cards in sight, it {chance}."


def _harmless(case: Case) -> str:
    so = "it is not counted" if 0 in _odds(case) else "it was a fair try"
    return joined(_if_hopeless(case), f"The deck was almost gone and a fuse was spare, so {so}.")


def _misleading_clue(case: Case) -> str:
    turns = [case.game.turn(number) for number in case.finding.blamed_turns]
    clues = listed(f"{mover(turn)}'s clue on turn {turn.number}" for turn in turns)
    return f"{clues} pointed at it and at nothing playable or critical, which invited the play."


def had_sure_play(case: Case) -> str:
    assert case.evidence.curve is not None
    card = case.evidence.curve.sure_play(case.turn.number)
    assert card is not None
    which = "this very card" if card == case.turn.card else slot(case.turn.before, card)
    return (
        f"{case.mover} could tell that {which} was sure to fit, and playing it would have kept "
        "more."
    )


def played_unsure(lost: Pattern) -> str:
    return f"{lost.cards} {lost.were} played without knowing that {lost.they} would fit"


def slips(pattern: Pattern) -> str:
    are_misplays = all(finding.kind is MISPLAY for finding in pattern.findings)
    return several(pattern.number, "misplay" if are_misplays else "slip")


def were_misled(pattern: Pattern) -> str:
    return f"{slips(pattern)} came from a misleading clue"


def passed_up_plays(pattern: Pattern) -> str:
    return joined("a sure play was passed up", times(pattern.number) if pattern.number > 1 else "")


COULD_NOT_FIT = Reason(
    "could_not_fit",
    _could_not_fit,
    habit="Playing a card that could not fit",
    tip="Compare your clues with the fireworks before you play: does any card it could be fit?",
    theme=played_unsure,
)
MISLEADING_CLUE = Reason(
    "misleading_clue",
    _misleading_clue,
    habit="Giving a clue that invites a misplay",
    tip="Point at cards that are playable or critical. Your teammate will try to play any other.",
    theme=were_misled,
)
GUESS = Reason(
    "guess",
    _guess,
    habit="Playing on a guess",
    tip="If you are not sure that a card fits, discard your chop or give a clue, and wait for "
    "more.",
    theme=played_unsure,
    h_group_habit=Habit(
        "Playing a card that no clue had asked for",
        "Trust play clues, prompts and finesses. Any other card waits until one of them "
        "reaches it.",
    ),
)
MISSED_PLAY = Reason(
    "missed_play",
    lambda case: joined(_if_hopeless(case), had_sure_play(case)),
    habit="Passing up a sure play",
    tip="Near the end every turn counts. If a card of yours is sure to fit, play it.",
    theme=passed_up_plays,
)
HARMLESS = Reason("harmless", _harmless)
FAIR_GAMBLE = Reason(
    "fair_gamble",
    lambda case: f"{_guess(case)} By estimate, no other move was clearly better for {case.mover}.",
)
