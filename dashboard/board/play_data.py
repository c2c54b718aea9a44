"""A game with coaches, as its script draws it. It holds only what the person's seat can see."""

from analyzer.coach.candidate import Flaw
from analyzer.conventions.profile import Profile
from analyzer.conventions.scene import Scene, beliefs
from analyzer.practice.first_game import topic_now
from analyzer.practice.sitting import Doubt, Sitting
from analyzer.replay.scoring import rating, rulebook_score
from analyzer.review.summary import ending_text
from analyzer.rules.moves import ClueMove, as_numbers, from_numbers
from analyzer.rules.sets import each_identity
from analyzer.rules.turn import Turn
from analyzer.words.advice import suggestion
from analyzer.words.first_game import rule_card
from analyzer.words.from_the_seat import explanation, warning
from analyzer.words.glossary import house_rules_text
from analyzer.words.meanings import belief_text
from analyzer.words.phrases import joined
from analyzer.words.playing import (
    happened,
    move_label,
    own_card_note,
    plan_for,
    proven_note,
    seen_card_note,
)
from analyzer.words.puzzles import gives_up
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


def play_data(sitting: Sitting) -> PlayState:
    setup = sitting.game.setup
    return {
        "table": table_data(setup),
        "seat": sitting.seat,
        "teaching": sitting.is_teaching,
        "about": joined(f"{rules_line(sitting)}.", house_rules_text(setup)),
        "frame": _frame(sitting),
        "choices": _choices(sitting) if sitting.is_own_turn else [],
        "log": [_entry(turn, sitting.seat) for turn in sitting.seen_turns[-LOG_LENGTH:]],
        "explanation": _explanation(sitting),
        "rule": _rule(sitting),
        "ending": _ending(sitting) if sitting.is_over else None,
    }


def rules_line(sitting: Sitting) -> str:
    conventions = sitting.conventions
    is_basic = conventions.profile is Profile.BASIC
    profile = "basic conventions" if is_basic else f"H-Group level {conventions.level}"
    return f"{sitting.game.setup.variant.name}, {profile}"


def hint_data(sitting: Sitting) -> Hint:
    position, hint = sitting.readers[-1].scene.position, sitting.hint()
    return {"text": suggestion(position, hint), "move": as_numbers(hint.move)}


def doubt_data(sitting: Sitting, doubt: Doubt) -> Hint:
    flawed = doubt.flawed
    reason = "" if flawed.flaw is Flaw.OUTDONE else warning(sitting.readers[-1], flawed)
    return {"text": joined(reason, gives_up(doubt.loss)), "move": as_numbers(flawed.move)}


def _frame(sitting: Sitting) -> Frame:
    scene = sitting.readers[-1].scene
    shown = frame(sitting.game, sitting.turn - 1, sitting.conventions, only_seat=sitting.seat)
    for seat, cards in enumerate(shown["hands"]):
        for card in cards:
            if seat != sitting.seat:
                card["note"] = seen_card_note(scene.position, card["id"])
            else:
                card |= _own_card(scene, card["id"], sitting.is_teaching)
            if sitting.is_teaching:  # signals move a chop, and the explanations speak of that one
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


def _choices(sitting: Sitting) -> list[OfferedMove]:
    position = sitting.readers[-1].scene.position
    return [
        choice | {"label": move_label(position, from_numbers(*choice["move"]))}
        for choice in choices(sitting.game.last)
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


def _explanation(sitting: Sitting) -> str:
    """Only the last move's: an earlier one's would speak of a board that has changed since."""
    turns = sitting.seen_turns
    if not sitting.is_teaching or sitting.is_over or not turns or turns[-1].seat == sitting.seat:
        return ""
    return explanation(sitting.readers[-2].scene, sitting.readers[-1])


def _rule(sitting: Sitting) -> Rule | None:
    reader = sitting.readers[-1]
    topic = topic_now(sitting.topics, reader)
    if not topic:
        return None
    title, text = rule_card(topic, reader.scene)
    return {"topic": topic, "title": title, "text": text}


def _ending(sitting: Sitting) -> FinalScore:
    variant, score = sitting.game.setup.variant, sitting.game.last.score
    points = rulebook_score(variant, score)
    counted = f"{points} points by Black Powder's scoring" if points != score else "that"
    return {
        "score": f"{score} of {variant.top_score}",
        "text": (
            f"{ending_text(sitting.game)} The rulebook calls {counted} “{rating(variant, score)}”."
        ),
    }
