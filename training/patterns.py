"""What a position must look like to teach a lesson: which moves are its idea, and which tempt."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.coach.ranking import flaw_of
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.reader import SeatReader
from analyzer.conventions.scene import Scene
from analyzer.findings.costly_moves import MISREAD_FLAWS
from analyzer.practice import course
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.sets import Identities, is_within
from analyzer.words.advice import points_at

_MIDDLE_GAME = 12  # with fewer cards in the deck, counting turns would cloud the idea
_LAST_CARDS = 3
_PLAY_CLUES = (Purpose.PLAY_CLUE, Purpose.SEVERAL_PLAYS)


class Moment(NamedTuple):
    readers: list[SeatReader]  # the mover's, by the number of moves made
    best: Candidate  # the coach's move

    @property
    def scene(self) -> Scene:
        return self.readers[-1].scene

    @property
    def position(self) -> Position:
        return self.scene.position

    @property
    def due(self) -> list[int]:
        return self.scene.due(self.scene.me)

    @property
    def is_plain(self) -> bool:
        """No card of the mover's waits to be played, and the end is far off."""
        return not self.due and self.position.deck_size >= _MIDDLE_GAME

    @property
    def clued(self) -> list[int]:
        return [card for card in self.scene.view.hand if self.position.is_touched(card)]

    def clues_with(self, *flaws: Flaw) -> list[Move]:
        clues = [move for move in legal_moves(self.position) if isinstance(move, ClueMove)]
        return self.having(clues, *flaws)

    def having(self, moves: Sequence[Move], *flaws: Flaw) -> list[Move]:
        reader, best = self.readers[-1], self.best.move
        return [move for move in moves if flaw_of(reader, move, best).flaw in flaws]


class Pattern(NamedTuple):
    is_idea: Callable[[Moment, Candidate], bool]
    tempting: Callable[[Moment], list[Move]]
    others: int = 0  # sound moves allowed besides the idea, where positions are rare without any


def _clues_a_playable_card(now: Moment, made: Candidate) -> bool:
    is_play_clue = made.purpose in _PLAY_CLUES and made.card is not None
    return now.is_plain and is_play_clue and all(map(now.position.is_playable, made.cards))


def _clues_only_playable_cards(now: Moment, made: Candidate) -> bool:
    if not _clues_a_playable_card(now, made):
        return False
    return set(now.position.after_unchecked(made.move).pointed) == set(made.cards)


def _plays_what_was_just_clued(now: Moment, made: Candidate) -> bool:
    move, just = made.move, now.position.pointed
    is_early = now.position.deck_size >= _MIDDLE_GAME
    return is_early and isinstance(move, PlayMove) and now.due == [move.card] == list(just)


def _discards_the_chop(now: Moment, made: Candidate) -> bool:
    return now.is_plain and made.purpose is Purpose.DISCARD_CHOP


def _discards_known_trash(now: Moment, made: Candidate) -> bool:
    move, trash = made.move, now.position.fireworks.trash
    return now.is_plain and isinstance(move, DiscardMove) and _is_shown(now, move.card, trash)


def _saves_a_last_copy(now: Moment, made: Candidate) -> bool:
    chop = now.scene.chop(now.scene.next_seat(now.scene.me))
    is_lost_soon = chop is not None and now.position.is_critical(chop)
    is_early = now.position.deck_size >= _MIDDLE_GAME
    return is_early and is_lost_soon and made.purpose is Purpose.SAVE and made.card == chop


def _plays_nothing(now: Moment, made: Candidate) -> bool:
    return now.is_plain and not isinstance(made.move, PlayMove)


def _plays_a_sure_card(now: Moment, made: Candidate) -> bool:
    move, playable = made.move, now.position.fireworks.playable
    is_early = now.position.deck_size >= _MIDDLE_GAME
    return is_early and isinstance(move, PlayMove) and _is_shown(now, move.card, playable)


def _is_shown(now: Moment, card: int, among: Identities) -> bool:
    """Its clues alone prove it, so that a newcomer need count no cards."""
    return is_within(now.position.allowed[card], among)


def _keeps_a_scarce_token(now: Moment, made: Candidate) -> bool:
    is_safe = _discards_the_chop(now, made) or _discards_known_trash(now, made)
    return is_safe and 0 < now.position.clue_tokens <= 2


def _buys_time(now: Moment, made: Candidate) -> bool:
    is_late = 0 < now.position.deck_size <= _LAST_CARDS and not now.due
    is_for_time = now.best.purpose is Purpose.BUY_TIME and bool(now.best.cards)
    return is_late and is_for_time and isinstance(made.move, ClueMove)


def _is_simple(meaning: Meaning | None, kind: MeaningKind) -> bool:
    return meaning is not None and meaning.kind is kind and len(meaning.readings[0].links) == 1


def _answers(kind: MeaningKind, now: Moment, made: Candidate) -> bool:
    meaning, move = now.readers[-1].meaning, made.move
    if not (meaning and _is_simple(meaning, kind) and isinstance(move, PlayMove)):
        return False
    is_news = not now.readers[-2].scene.is_due(now.scene.me, move.card)
    is_seen = meaning.focus not in now.scene.view.hand
    return is_news and is_seen and now.due == [move.card] == [meaning.readings[0].links[0].card]


def _prompted(now: Moment, made: Candidate) -> bool:
    return _answers(MeaningKind.PROMPT, now, made)


def _finessed(now: Moment, made: Candidate) -> bool:
    """By a clue on one card, so that it is plain which card is meant."""
    return len(now.position.pointed) == 1 and _answers(MeaningKind.FINESSE, now, made)


def _the_chop(now: Moment) -> list[Move]:
    chop = now.scene.chop(now.scene.me)
    return [] if chop is None else [DiscardMove(chop)]


def _a_misleading_clue(now: Moment) -> list[Move]:
    return _about_the_same_card(now, now.clues_with(*MISREAD_FLAWS))


def _a_clue_on_trash_too(now: Moment) -> list[Move]:
    return _about_the_same_card(now, now.clues_with(Flaw.BAD_TOUCH))


def _about_the_same_card(now: Moment, clues: list[Move]) -> list[Move]:
    return [clue for clue in clues if points_at(now.position, clue, now.best.cards[0])]


def _an_idle_clue(now: Moment) -> list[Move]:
    return now.clues_with(Flaw.NO_USE, Flaw.BAD_TOUCH)


def _the_oldest_though_clued(now: Moment) -> list[Move]:
    oldest = now.scene.view.hand[0]
    return [DiscardMove(oldest)] if oldest in now.clued else []


def _ones_own_play(now: Moment) -> list[Move]:
    return [PlayMove(card) for card in now.due]


def _the_chop_or_another_clued_card(now: Moment) -> list[Move]:
    others = [card for card in now.clued if card not in now.due and now.scene.view.could_fit(card)]
    return [*map(PlayMove, others), *_the_chop(now)]


def _a_guess(now: Moment) -> list[Move]:
    chances = {card: now.scene.view.odds(card).playable for card in now.clued}
    guesses = [PlayMove(card) for card, chance in chances.items() if 0.2 <= chance <= 0.6]
    return now.having(guesses, Flaw.MAY_NOT_FIT)


PATTERNS = {
    course.PLAY_CLUE.name: (
        Pattern(_clues_only_playable_cards, _a_misleading_clue, others=2),
        Pattern(_plays_what_was_just_clued, _the_chop),
    ),
    course.DISCARD.name: (
        Pattern(_discards_the_chop, _the_oldest_though_clued),
        Pattern(_discards_known_trash, _the_oldest_though_clued, others=1),
    ),
    course.SAVE.name: (
        Pattern(_saves_a_last_copy, _the_chop),
        Pattern(_saves_a_last_copy, _ones_own_play),
    ),
    course.NO_GUESSING.name: (
        Pattern(_plays_nothing, _a_guess),
        Pattern(_plays_a_sure_card, _a_guess),
    ),
    course.GOOD_CLUES.name: (
        Pattern(_clues_a_playable_card, _a_clue_on_trash_too, others=2),
        Pattern(_keeps_a_scarce_token, _an_idle_clue, others=2),
    ),
    course.END_GAME.name: (Pattern(_buys_time, _the_chop),),
    course.PROMPTS.name: (Pattern(_prompted, _the_chop_or_another_clued_card, others=3),),
    course.FINESSES.name: (Pattern(_finessed, _the_chop),),
}
