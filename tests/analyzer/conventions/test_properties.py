"""What holds of the reader in every game."""

import pickle
import re
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from analyzer.coach.redeal import Redealer
from analyzer.conventions.breaks import breaks
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.profile import Conventions, Profile, Rule
from analyzer.conventions.profile_fit import read_game
from analyzer.conventions.scene import beliefs
from analyzer.findings.signals import break_text
from analyzer.replay.game import Replay, replay
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.referee import follow
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import is_within
from analyzer.words.meanings import meaning_text
from tests.analyzer.conventions.read_stories import H_GROUP, level
from tests.helpers import BASIC, NEWEST_CHOP, as_recorded
from tests.strategies import games

PROFILES = st.sampled_from([BASIC, NEWEST_CHOP, H_GROUP]) | st.integers(1, 13).map(level)
COVERED = st.sampled_from(["Standard", "Sixth Suit", "Short Sixth Suit", "Multicolor"])
SPECIAL = st.sampled_from([f"{suit} (5 Suits)" for suit in ("Pink", "Brown", "Omni", "Null")])
OTHERS = st.sampled_from(["Black Powder", "Up or Down (5 Suits)", "Sudoku (5 Suits)"])


@given(games(variants=COVERED), PROFILES, st.data())
def test_beliefs_depend_on_nothing_that_the_seat_cannot_see(game, conventions, data):
    made = data.draw(st.integers(0, len(game.moves)))
    seat = data.draw(st.integers(0, game.setup.seats - 1))
    view = SeatView(game.positions[made], seat)
    deck = Redealer(view).deal(Random(data.draw(st.integers(0, 1000)))).deck
    moves = game.moves[:made]
    other = Replay(game.log, follow(Position.deal(game.setup, deck), moves), moves)
    one, two = (GameReading(g, conventions).readers[seat][made] for g in (game, other))
    assert (beliefs(one.scene), one.meaning) == (beliefs(two.scene), two.meaning)


@given(games(variants=COVERED | OTHERS), PROFILES)
def test_what_is_inferred_lies_within_what_is_possible(game, conventions):
    reading = read_game(game, conventions)
    for turn in game.turns:
        for belief in reading.beliefs(turn, turn.seat):
            assert belief.possible & turn.before.face(belief.card)
            assert belief.inferred
            assert is_within(belief.inferred, belief.possible)
            assert all(narrowing.turn < turn.number for narrowing in belief.why)


@given(games(variants=COVERED | SPECIAL), PROFILES)
def test_a_clue_about_cards_that_were_never_written_down_is_read_too(game, conventions):
    recorded = replay(as_recorded(game.log, with_slots=True))
    reading = GameReading(recorded, conventions)
    clues = [turn for turn in recorded.turns if isinstance(turn.move, ClueMove)]
    assert all(reading.intent(turn) for turn in clues)


@given(games(variants=COVERED), PROFILES)
def test_a_meanings_sentence_is_true_of_the_board(game, conventions):
    reading = GameReading(game, conventions)
    for turn in game.turns:
        meaning = reading.intent(turn)
        assert meaning or not isinstance(turn.move, ClueMove)
        if meaning:
            _check_sentence(turn.before, meaning, meaning_text(turn, meaning))


def _check_sentence(position, meaning, text):
    setup = position.setup

    def card_at(name, slot, label):
        card = position.hands[setup.players.index(name)][-int(slot)]
        assert setup.variant.label(position.deck[card]) == label
        return card

    placed = re.findall(r"the (last |only )?(\w+ \d) in (\w+)'s slot (\d)", text)
    asked = re.findall(r"(\w+) to play the (\w+ \d) (blind )?from slot (\d)", text)
    assert len(placed) + len(asked) == text.count("slot")
    for is_last, label, name, slot in placed:
        card = card_at(name, slot, label)
        assert position.is_critical(card) or not is_last
    for name, label, is_blind, slot in asked:
        card = card_at(name, slot, label)
        assert position.is_needed(card)
        assert not (is_blind and position.is_touched(card))
    if meaning.kind in ("play", "save", "prompt", "finesse", "bluff"):
        assert position.is_needed(meaning.focus)
    if meaning.kind == "play":
        assert position.is_playable(meaning.focus) != ("must wait" in text)
    if meaning.kind == "bluff":
        link = meaning.readings[0].links[0]
        after = position.fireworks.after(position.deck[link.card], True)
        assert position.is_playable(link.card)
        assert not position.face(meaning.focus) & after.playable


@given(games(), PROFILES)
def test_a_signal_is_charged_at_most_once(game, conventions):
    reading = GameReading(game, conventions)
    found = breaks(reading)
    charged = [one.origin for one in found if one.fault is not None]
    assert len(charged) == len(set(charged))
    for one in found:
        assert one.origin < one.turn
        assert break_text(reading, one).startswith(f"On turn {one.origin}, ")


def test_conventions_survive_being_sent_to_a_worker():
    conventions = Conventions(profile=Profile.H_GROUP, level=4, added=frozenset({Rule.BLUFF}))
    assert pickle.loads(pickle.dumps(conventions)) == conventions
