"""The text notation for a table game, one short line a turn. See docs/players/recording.md."""

import datetime
import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from analyzer.formats.house_rules import with_house_rules
from analyzer.formats.native import Parsed, build_log, explain
from analyzer.formats.plain_text import (
    COMMAS,
    HEADING,
    is_comment,
    items,
    lines_of,
    names_in,
    words_of,
)
from analyzer.recording.entries import Entry, FinalHand, RestOfDeck
from analyzer.recording.slip_errors import slip_on_a_line
from analyzer.recording.slips import find_slip
from analyzer.replay.notation import deal
from analyzer.rules.variant import Variant
from analyzer.rules.variant_names import find_variant
from schemas import Arrange, Clue, Discard, LogError, Options, Play
from schemas.log import MAX_ACTIONS, UNKNOWN_CARD, Action

VERBS = {
    **dict.fromkeys(("p", "play", "plays", "played", "misplay", "misplays"), "play"),
    **dict.fromkeys(("d", "discard", "discards", "discarded"), "discard"),
    **dict.fromkeys(("c", "clue", "clues", "clued", "tell", "tells", "hint", "hints"), "clue"),
    **dict.fromkeys(("arrange", "arranges", "rearranges"), "arrange"),
    **dict.fromkeys(("hand", "holds"), "hand"),
}
FILLER = {"slot", "slots", "at", "in", "and"}
_SLOT_MARKS = ("slot", "at", "in")  # they make the number after them a slot
_COLOR_FIRST = re.compile(r"(?P<color>[a-z]+?)(?P<rank>[1-5]|start)")
_RANK_FIRST = re.compile(r"(?P<rank>[1-5])(?P<color>[a-z]+)")
_DATE_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_LONGEST_LINE = 500
_MOST_LINES = 2 * MAX_ACTIONS  # headings and final hands are lines too
_STAND_INS = {"players": ("Alice", "Bob")}


def read_text_notation(text: str, house_rules: tuple[str, ...]) -> Parsed:
    lines = [
        (number, line)
        for number, line in enumerate(lines_of(text), 1)
        if line.strip() and not is_comment(line)
    ]
    if len(lines) > _MOST_LINES:
        raise LogError(f"the game has {len(lines)} lines, and the limit is {MAX_ACTIONS} actions")
    headings, sheet = _Headings(house_rules), None
    for number, line in lines:
        try:
            if len(line) > _LONGEST_LINE:
                raise LogError(f"a line may have at most {_LONGEST_LINE} characters")
            heading = HEADING.match(line)
            if heading and sheet:
                problem = "must come before the first move, and a file holds one game"
                raise LogError(f'"{heading["name"]}" {problem}')
            if heading:
                headings.read(heading["name"].lower(), heading["value"].strip())
            elif "players" not in headings.fields:
                raise LogError(
                    f'{_quoted(line)} comes before the players; begin with "players: Alice, Bob", '
                    'and put "#" or "title:" before a line that is no move'
                )
            else:
                sheet = sheet or _Sheet(headings.fields)
                sheet.read(number, line)
        except LogError as error:
            if sheet:
                sheet.check()  # of two errors, the earlier is reported
            raise error.at(f"line {number}") from None
    if sheet:
        sheet.check()
    return Parsed(build_log(headings.fields))


class _Headings:
    """Checks each heading as it is read, so that a bad one is reported on its line."""

    def __init__(self, house_rules: tuple[str, ...]) -> None:
        self.given: dict[str, str] = {}
        options = with_house_rules(Options(), house_rules)
        self.fields: dict[str, Any] = {"options": options, "actions": []}

    def read(self, name: str, value: str) -> None:
        fields, earlier = self.fields, self.given.setdefault(name, value)
        if earlier != value and name != "rules":
            raise LogError(f'"{name}" is given twice, as "{earlier}" and as "{value}"')
        if name == "players":
            fields[name] = names_in(value)
        elif name == "rules":
            fields["options"] = with_house_rules(fields["options"], items(value, COMMAS))
        elif name == "first":
            fields["options"] = fields["options"].model_copy(update={"starting_player": value})
        else:
            fields[name] = _date(value) if name == "date" else value
        if "players" in fields:
            deal(build_log(fields))
        else:
            find_variant(build_log(fields | _STAND_INS).variant)


class _Sheet:
    """Reads every line before any is checked, since the later ones help to find a slip."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.fields = fields
        self.start = deal(build_log(fields))
        self.setup = self.start.setup
        self.entries: list[Entry] = []
        self.line_numbers: list[int] = []  # by entry
        self.turns = self.draws = 0

    def read(self, number: int, line: str) -> None:
        words = words_of(re.sub(r"^\s*\d+[.)]\s", "", line))
        if words in (["stop"], ["stopped"]):
            self.fields["ended"] = {}
            return
        if words[:1] == ["deck"] and not self._player(words)[0]:
            self.entries.append(self._rest_of_deck(words[1:]))
        else:
            player, verb, rest = self._split(words, line)
            self.entries.append(
                self._final_hand(player, rest) if verb == "hand" else self._move(player, verb, rest)
            )
        self.line_numbers.append(number)

    def check(self) -> None:
        if slip := find_slip(self.start, self.entries):
            raise slip_on_a_line(slip, self.line_numbers)

    @property
    def _mover(self) -> str:
        return self.setup.players[(self.setup.first_seat + self.turns) % self.setup.seats]

    def _move(self, player: str | None, verb: str, rest: list[str]) -> Action:
        if self.fields.keys() & {"ended", "final_hands", "deck"}:
            raise LogError("a move follows the end of the game")
        if len(self.fields["actions"]) == MAX_ACTIONS:
            raise LogError(f"a game may have at most {MAX_ACTIONS} actions")
        try:
            action = self._action(player, verb, rest)
        except ValidationError as error:
            raise LogError(explain(error).cause, self.turns + 1) from None
        except LogError as error:
            raise LogError(error.cause, self.turns + 1) from None
        self.fields["actions"].append(action)
        self.turns += not isinstance(action, Arrange)
        self.draws += isinstance(action, Play | Discard)
        return action

    def _split(self, words: list[str], line: str) -> tuple[str | None, str, list[str]]:
        """The mover may be left out, so "c d r 1" is a clue to D unless C is the one to move."""
        player, rest = self._player(words)
        verb_first = bool(words) and words[0] in VERBS
        on_turn = player == self._mover
        if player and rest and rest[0] in VERBS and (on_turn or not verb_first):
            return player, VERBS[rest[0]], rest[1:]
        if verb_first:
            return None, VERBS[words[0]], words[1:]
        raise LogError(
            f'this line cannot be read: {_quoted(line)}. Write "Alice plays 2 R1", '
            '"Alice discards 5 G3" or "Alice clues Bob red 1 3". '
            f"The players are {', '.join(self.setup.players)}"
        )

    def _player(self, words: list[str]) -> tuple[str | None, list[str]]:
        """A whole name, or a beginning that only one name has."""
        names = {name: words_of(name) for name in self.setup.players}
        for name in sorted(names, key=lambda name: -len(names[name])):
            if names[name] and words[: len(names[name])] == names[name]:
                return name, words[len(names[name]) :]
        begun = [name for name in names if words and name.casefold().startswith(words[0])]
        return (begun[0], words[1:]) if len(begun) == 1 else (None, words)

    def _named_player(self, words: list[str]) -> tuple[str, list[str]]:
        player, rest = self._player(words)
        if player is None:
            raise LogError(f"a player's name is needed here: {', '.join(self.setup.players)}")
        return player, rest

    def _action(self, player: str | None, verb: str, rest: list[str]) -> Action:
        if verb == "arrange":
            player, rest = (player, rest) if player else self._named_player(rest)
            return Arrange(player=player, arrange=_slots(rest))
        if verb == "clue":
            receiver, rest = self._named_player(rest)
            if not rest:
                raise LogError("a clue needs a colour or a rank, then the slots that it points at")
            word, *slots = rest
            rank = re.fullmatch(r"(?P<rank>[1-5])(?:'?s)?", word)
            said = int(rank["rank"]) if rank else word
            return Clue(player=player, clue=said, to=receiver, slots=_slots(slots))
        slot, card = self._slot_and_card(verb, rest)
        name = _card(self.setup.variant, card)
        if verb == "play":
            return Play(player=player, play=name, slot=slot)
        return Discard(player=player, discard=name, slot=slot)

    def _slot_and_card(self, verb: str, words: list[str]) -> tuple[int, str]:
        """The slot comes first or last. In "1 red slot 2", only the word "slot" says which."""
        rest = [word for word in words if word not in FILLER]
        if len(rest) < 2:
            raise LogError(f'a {verb} needs the slot and the card, as in "{verb}s 2 R1"')
        marked_last = words[-2] in _SLOT_MARKS and words[-1].isdecimal()
        if rest[0].isdecimal() and not marked_last:
            slot, *card = rest
        else:
            *card, slot = rest
        match _slots([slot]):
            case [number]:
                return number, "".join(card)
            case _:
                raise LogError(f"there is no slot {slot}")

    def _final_hand(self, player: str | None, rest: list[str]) -> FinalHand:
        player, rest = (player, rest) if player else self._named_player(rest)
        cards = self._cards(rest)
        self.fields.setdefault("final_hands", {})[player] = cards
        return FinalHand(player, cards)

    def _rest_of_deck(self, words: list[str]) -> RestOfDeck:
        cards, left = self._cards(words), max(0, self.start.deck_size - self.draws)
        if len(cards) != left:
            raise LogError(
                f"the deck ends with {left} cards, but {len(cards)} are listed; "
                'write "?" for a card not seen'
            )
        self.fields["deck"] = (UNKNOWN_CARD,) * (len(self.start.deck) - left) + cards
        return RestOfDeck(cards)

    def _cards(self, words: list[str]) -> tuple[str, ...]:
        spelled = re.findall(r"\?|\d[^\W\d]+\b|[^\W\d]+ ?\d|\S+", " ".join(words))
        return tuple(_card(self.setup.variant, card.replace(" ", "")) for card in spelled)


def _date(text: str) -> datetime.date | str:
    """Only forms that leave no doubt about day and month. Others are left for the log to refuse."""
    plain = " ".join(re.sub(r"[-/.,]|(?<=\d)(?:st|nd|rd|th)\b", " ", text).split())
    for form in _DATE_FORMS:
        with suppress(ValueError):
            return datetime.datetime.strptime(plain, form).date()
    return text


def _quoted(line: str) -> str:
    return f'"{line.strip()[:80]}"'


def _slots(words: list[str]) -> tuple[int, ...]:
    digits = "".join(word for word in words if word not in FILLER and word != "none")
    if not re.fullmatch(r"[0-9]*", digits):
        raise LogError(f'"{" ".join(words)}" should be slot numbers, such as "1 3"')
    return tuple(map(int, digits))


def _card(variant: Variant, word: str) -> str:
    """From "r1", "1r" or "red1"."""
    parts = _COLOR_FIRST.fullmatch(word) or _RANK_FIRST.fullmatch(word)
    if word == "?":
        return word
    if parts:
        color = parts["color"].replace("colour", "color").replace("grey", "gray")
        letters = [
            letter
            for letter, suit in zip(variant.letters, variant.suits, strict=True)
            if suit.label.replace(" ", "").startswith(color)
        ]
        if len(color) == 1 or len(letters) == 1:
            letter = color if len(color) == 1 else letters.pop()
            return (letter + parts["rank"].replace("start", "s")).upper()
    raise LogError(f'"{word}" is not a card; write a colour and a rank, such as "R1" or "red 1"')
