"""The board for a person who sits at it, in Play or in a puzzle. It holds nothing hidden."""

from analyzer.conventions.scene import Scene, beliefs
from analyzer.practice.narration import own_card_note, plan_for, proven_note, seen_card_note
from analyzer.replay.game import Replay
from analyzer.rules.sets import each_identity
from analyzer.words.meanings import belief_text
from dashboard.board.frames import frame
from dashboard.payloads import Card, Frame


def seat_frame(game: Replay, moves: int, scene: Scene, is_teaching: bool) -> Frame:
    """`scene` is the person's after that many moves."""
    shown = frame(game, moves, scene.conventions, only_seat=scene.me)
    for seat, cards in enumerate(shown["hands"]):
        for card in cards:
            if seat != scene.me:
                card["note"] = seen_card_note(scene.position, card["id"])
            else:
                card |= _own_card(scene, card["id"], is_teaching)
            if is_teaching:  # signals move a chop, and the explanations speak of that one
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
