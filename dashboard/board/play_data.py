"""A game with coaches, as its script draws it. It holds only what the person's seat can see."""

from analyzer.coach.candidate import Flaw
from analyzer.conventions.scene import Scene, beliefs
from analyzer.practice.first_game import rule_card, topic_now
from analyzer.practice.game import Doubt, PracticeGame
from analyzer.practice.narration import (
    happened,
    move_label,
    own_card_note,
    plan_for,
    proven_note,
    seen_card_note,
)
from analyzer.practice.puzzles import gives_up
from analyzer.practice.signals import explanation, warning
from analyzer.replay.scoring import rating, rulebook_score
from analyzer.review.summary import ending_text
from analyzer.rules.moves import ClueMove, as_numbers, from_numbers
from analyzer.rules.sets import each_identity
from analyzer.rules.turn import Turn
from analyzer.words.advice import suggestion
from analyzer.words.glossary import house_rules_text
from analyzer.words.meanings import belief_text
from analyzer.words.phrases import joined
from analyzer.words.switches import conventions_text
from dashboard.board.frames import choices, frame, table_data
from dashboard.payloads import (
    Card,
    FinalScore,
    Frame,
    Hint,
    LoggedMove,
    OfferedMove,
    PlayState,
    Rule,
)

LOG_LENGTH = 10


def play_data(practice: PracticeGame) -> PlayState:
    setup = practice.game.setup
    return {
        "table": table_data(setup),
        "seat": practice.seat,
        "teaching": practice.is_teaching,
        "about": joined(f"{rules_line(practice)}.", house_rules_text(setup)),
        "frame": _frame(practice),
        "choices": _choices(practice) if practice.is_own_turn else [],
        "log": [_entry(turn, practice.seat) for turn in practice.seen_turns[-LOG_LENGTH:]],
        "explanation": _explanation(practice),
        "rule": _rule(practice),
        "ending": _ending(practice) if practice.is_over else None,
    }


def rules_line(practice: PracticeGame) -> str:
    return f"{practice.game.setup.variant.name}, {conventions_text(practice.conventions)}"


def hint_data(practice: PracticeGame) -> Hint:
    position, hint = practice.readers[-1].scene.position, practice.hint()
    return {"text": suggestion(position, hint), "move": as_numbers(hint.move)}


def doubt_data(practice: PracticeGame, doubt: Doubt) -> Hint:
    flawed = doubt.flawed
    reason = "" if flawed.flaw is Flaw.OUTDONE else warning(practice.readers[-1], flawed)
    return {"text": joined(reason, gives_up(doubt.loss)), "move": as_numbers(flawed.move)}


def _frame(practice: PracticeGame) -> Frame:
    scene = practice.readers[-1].scene
    shown = frame(practice.game, practice.turn - 1, practice.conventions, only_seat=practice.seat)
    for seat, cards in enumerate(shown["hands"]):
        for card in cards:
            if seat != practice.seat:
                card["note"] = seen_card_note(scene.position, card["id"])
            else:
                card |= _own_card(scene, card["id"], practice.is_teaching)
            if practice.is_teaching:  # signals move a chop, and the explanations speak of that one
                card["chop"] = card["id"] == scene.chop(seat)
    return shown


def _own_card(scene: Scene, card: int, is_teaching: bool) -> Card:
    """Its back shows the suit and the rank, once clues and counting leave only one."""
    variant, faces = scene.position.setup.variant, each_identity(scene.view.could_be[card])
    shown: Card = {"note": (own_card_note if is_teaching else proven_note)(scene, card)}
    if len({variant.suit_of[face] for face in faces}) == 1:
        shown["knownSuit"] = variant.suit_of[faces[0]]
    if len({variant.rank_of[face] for face in faces}) == 1:
        shown["knownRank"] = variant.rank_of[faces[0]]
    if is_teaching and (plan := plan_for(scene, card)):
        belief = next(belief for belief in beliefs(scene) if belief.card == card)
        shown["belief"] = {
            "label": plan,
            "text": belief_text(variant, belief),
            "faces": each_identity(belief.inferred),
        }
    return shown


def _choices(practice: PracticeGame) -> list[OfferedMove]:
    position = practice.readers[-1].scene.position
    return [
        choice | {"label": move_label(position, from_numbers(*choice["move"]))}
        for choice in choices(practice.game.last)
    ]


def _entry(turn: Turn, seat: int) -> LoggedMove:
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
