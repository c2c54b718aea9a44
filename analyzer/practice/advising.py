"""Hints, warnings and grades for the person who is playing, in step with their cards' tags."""

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.reader import SeatReader
from analyzer.conventions.scene import Scene
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.practice.game import Judged
from analyzer.practice.narration import Plan, is_last_fuse, plan_for
from analyzer.practice.puzzles import gives_up
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.seat_view import SeatView
from analyzer.words.advice import flaw_text, suggestion, with_purpose
from analyzer.words.phrases import a_chance, chose, count, in_tenths, joined, sentence, the_card

_SIGNALS = (Purpose.SCREAM, Purpose.ASK_FOR_SLOT, Purpose.CHOP_MOVE)
_AGAINST_A_CARD = (Flaw.PROTECTED, Flaw.NOT_CHOP, Flaw.KNOWN_CRITICAL)


def hint_text(scene: Scene, hint: Candidate) -> str:
    move = hint.move
    if isinstance(move, ClueMove) or _follows_the_tags(scene, move):
        return suggestion(scene.position, hint)
    bare = hint if hint.purpose in _SIGNALS else Candidate(move)
    return joined(suggestion(scene.position, bare), _gamble(scene, move))


def _follows_the_tags(scene: Scene, move: PlayMove | DiscardMove) -> bool:
    plan = plan_for(scene, move.card)
    if isinstance(move, PlayMove):
        return plan is Plan.PLAY
    return plan is Plan.TRASH or (plan is None and move.card == scene.chop(scene.me))


def _gamble(scene: Scene, move: PlayMove | DiscardMove) -> str:
    """Why a hint goes against the board, and what it risks."""
    odds, plan = scene.view.odds(move.card), plan_for(scene, move.card)
    tag = f"The card is tagged “{plan}”" if plan else "Nothing on the board asks for that"
    if plan is Plan.RISKY and isinstance(move, PlayMove):
        tag = "By the conventions it should fit, but nothing proves it"
    if isinstance(move, PlayMove):
        is_lost, risk = not odds.playable, f"{_counted(odds.playable)} to fit. {_a_miss(scene)}"
    elif odds.critical:
        is_lost, risk = odds.critical == 1, f"{_counted(odds.critical)} to be a last copy."
    else:
        return f"{tag}, but it cannot be a last copy."
    kind = "sacrifice" if is_lost else "gamble"
    if is_lost:
        sure = "cannot fit" if isinstance(move, PlayMove) else "is sure to be a last copy"
        risk = f"It {sure}, but by estimate every other move costs more."
    if _is_forced(scene):
        return f"This is a forced {kind}, since you have no token and no safe card. {tag}. {risk}"
    return f"This is a {kind}. {tag}. {risk}"


def _is_forced(scene: Scene) -> bool:
    own = [kind(card) for card in scene.view.hand for kind in (PlayMove, DiscardMove)]
    return not scene.position.has_token and not any(_follows_the_tags(scene, m) for m in own)


def _counted(chance: float) -> str:
    return f"By the clues and the cards in sight, it has {a_chance(chance)}"


def _a_miss(scene: Scene) -> str:
    is_last = is_last_fuse(scene.position)
    return f"A miss burns {'the last fuse, and ends the game' if is_last else 'a fuse'}."


def warning(reader: SeatReader, judged: Judged) -> str:
    return joined(_reason(reader, judged.made), gives_up(judged.loss))


def _reason(reader: SeatReader, doubted: Candidate) -> str:
    """The coach's reason against the move, and the facts behind a general one."""
    scene, move, flaw = reader.scene, doubted.move, doubted.flaw
    reason = "" if flaw is Flaw.OUTDONE else flaw_text(scene.position, doubted)
    if isinstance(move, ClueMove):
        is_unclear = flaw in (Flaw.MISREAD, Flaw.NO_MEANING)
        return joined(reason, _mismatch(reader, move)) if is_unclear else reason
    odds = scene.view.odds(move.card)
    if isinstance(move, PlayMove) and flaw in (Flaw.MAY_NOT_FIT, Flaw.CANNOT_FIT):
        if odds.playable and scene.is_due(scene.me, move.card):
            reason = "By the conventions it should fit, but nothing proves it."
        return joined(reason, f"{_counted(odds.playable)}." * bool(odds.playable), _a_miss(scene))
    if _follows_the_tags(scene, move) and flaw in (*_AGAINST_A_CARD, Flaw.OUTDONE):
        usual = (
            "That card should fit" if isinstance(move, PlayMove) else "That is your usual discard"
        )
        return f"{usual}, but another move matters more just now."
    return reason


def _mismatch(reader: SeatReader, move: ClueMove) -> str:
    position = reader.scene.position
    meaning = reader.after(move, SeatView(position.after_unchecked(move), position.seat)).meaning
    if meaning is None or meaning.kind is not MeaningKind.UNEXPLAINED or meaning.focus is None:
        return ""
    if position.is_playable(meaning.focus):
        return ""
    state = "does not fit yet" if position.is_needed(meaning.focus) else "is trash"
    return (
        f"Most clues mean “play this”, and this one is about {the_card(position, meaning.focus)}, "
        f"which {state}."
    )


def grade_text(scene: Scene, move: Move, judged: Judged) -> str:
    """Of a move that was made in that scene. It tells nothing that was hidden then."""
    position = scene.position
    made = f"You {chose(position, move)}"
    if not judged.loss:
        return sentence(f"{made}, and no better move was found")
    loss = f"an estimated {count(in_tenths(judged.loss), 'point')}"
    better = f"you had {with_purpose(position, judged.better)}"
    if judged.loss < FAULTY_LOSS:
        text = f"{made}, which was sound. It would have gained {loss} if {better}."
    else:
        text = f"{made}, which gave up {loss}. It would have been better if {better}."
    has_shifted = not any(isinstance(each, ClueMove) for each in (move, judged.better.move))
    return joined(text, "The slots are as they were then." if has_shifted else "")
