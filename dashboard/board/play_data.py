"""A game with coaches, as its script draws it. It holds only what the person's seat can see."""

from analyzer.grading.costs import FAULTY_LOSS
from analyzer.practice.advising import grade_text, hint_text, warning
from analyzer.practice.first_game import rule_card, topic_now
from analyzer.practice.game import Judged, PracticeGame
from analyzer.practice.narration import (
    happened,
    move_label,
)
from analyzer.practice.signals import explanation
from analyzer.replay.scoring import rating, rulebook_score
from analyzer.review.summary import ending_text
from analyzer.rules.moves import ClueMove, as_numbers, from_numbers
from analyzer.rules.turn import Turn
from analyzer.words.glossary import house_rules_text
from analyzer.words.phrases import joined
from analyzer.words.switches import conventions_text
from dashboard.board.frames import choices, table_data
from dashboard.board.seat_frame import seat_frame
from dashboard.payloads import (
    AnswerVerdict,
    FinalScore,
    Hint,
    LoggedMove,
    OfferedMove,
    PlayState,
    Rule,
)
from schemas import HanabiError

LOG_LENGTH = 10


def play_data(practice: PracticeGame) -> PlayState:
    setup, scene = practice.game.setup, practice.readers[-1].scene
    has_moved = practice.is_teaching and practice.last_own_turn is not None
    return {
        "table": table_data(setup),
        "seat": practice.seat,
        "teaching": practice.is_teaching,
        "about": joined(f"{rules_line(practice)}.", house_rules_text(setup)),
        "frame": seat_frame(practice.game, practice.turn - 1, scene, practice.is_teaching),
        "takeBacks": practice.take_backs,
        "canTakeBack": has_moved and not practice.is_over,
        "canGrade": has_moved and practice.is_graded,
        "choices": _choices(practice) if practice.is_own_turn else [],
        "log": [log_entry(turn, practice.seat) for turn in practice.seen_turns[-LOG_LENGTH:]],
        "explanation": _explanation(practice),
        "rule": _rule(practice),
        "ending": _ending(practice) if practice.is_over else None,
    }


def rules_line(practice: PracticeGame) -> str:
    return f"{practice.game.setup.variant.name}, {conventions_text(practice.conventions)}"


def hint_data(practice: PracticeGame) -> Hint:
    hint = practice.hint()
    return {"text": hint_text(practice.readers[-1].scene, hint), "move": as_numbers(hint.move)}


def doubt_data(practice: PracticeGame, doubt: Judged) -> Hint:
    return {"text": warning(practice.readers[-1], doubt), "move": as_numbers(doubt.made.move)}


def last_grade(practice: PracticeGame) -> AnswerVerdict:
    turn = practice.last_own_turn
    if not (turn and practice.is_teaching and practice.is_graded):
        raise HanabiError("your last move has a grade in teaching mode, if the game can be graded")
    judged, scene = practice.judge(turn.number, turn.move), practice.readers[turn.number - 1].scene
    return {"sound": judged.loss < FAULTY_LOSS, "text": grade_text(scene, turn.move, judged)}


def _choices(practice: PracticeGame) -> list[OfferedMove]:
    position = practice.readers[-1].scene.position
    return [
        choice | {"label": move_label(position, from_numbers(*choice["move"]))}
        for choice in choices(practice.game.last)
    ]


def log_entry(turn: Turn, seat: int) -> LoggedMove:
    move = turn.move
    return {
        "turn": turn.number,
        "seat": turn.seat,
        "kind": "misplay" if turn.misplayed else move.kind,
        "text": happened(turn, seat),
        "pointed": turn.after.pointed,
        "clue": move.clue if isinstance(move, ClueMove) else None,
        "face": None if isinstance(move, ClueMove) else turn.after.deck[move.card],
    }


def _explanation(practice: PracticeGame) -> str:
    """Only the last move's: an earlier one's would speak of a board that has changed since."""
    turns = practice.seen_turns
    if not practice.is_teaching or practice.is_over or not turns or turns[-1].seat == practice.seat:
        return ""
    return explanation(practice.readers[-2].scene, practice.readers[-1])


def _rule(practice: PracticeGame) -> Rule | None:
    reader = practice.readers[-1]
    topic = topic_now(practice.topics, reader)
    if not topic:
        return None
    title, text = rule_card(topic, reader.scene)
    return {"topic": topic, "title": title, "text": text}


def _ending(practice: PracticeGame) -> FinalScore:
    variant, score = practice.game.setup.variant, practice.game.last.score
    points = rulebook_score(variant, score)
    counted = f"{points} points by Black Powder's scoring" if points != score else "that"
    return {
        "score": f"{score} of {variant.top_score}",
        "text": (
            f"{ending_text(practice.game)} The rulebook calls {counted} “{rating(variant, score)}”."
        ),
    }
