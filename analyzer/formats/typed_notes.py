"""The text notation for a game played at a table, one short line a turn. See docs/recording.md."""

import re
from typing import Any
from unicodedata import normalize

from pydantic import ValidationError

from analyzer.formats.house_rules import with_house_rules
from analyzer.formats.json_text import is_comment
from analyzer.formats.native import build_log, explain
from analyzer.formats.raw import Parsed
from analyzer.replay.notation import deal
from analyzer.replay.replayer import Replayer
from analyzer.replay.unknown import UnknownCards
from analyzer.rules.variant import Variant
from schemas import Arrange, Clue, Discard, LogError, Options, Play
from schemas.log import MAX_ACTIONS

HEADING = re.compile(r"\s*(players|variant|rules|first|date|title)\s*[:=](.*)", re.IGNORECASE)
_VERBS = {
    **dict.fromkeys(("p", "play", "plays", "played", "misplay", "misplays"), "play"),
    **dict.fromkeys(("d", "discard", "discards", "discarded"), "discard"),
    **dict.fromkeys(("c", "clue", "clues", "clued", "tell", "tells", "hint", "hints"), "clue"),
    **dict.fromkeys(("arrange", "arranges", "rearranges"), "arrange"),
    **dict.fromkeys(("hand", "holds"), "hand"),
}
_FILLER = {"slot", "slots", "at", "in", "and"}
_LONGEST_LINE = 500


def read_typed_notes(text: str, house_rules: tuple[str, ...] = ()) -> Parsed:
    lines = [
        (number, line if HEADING.match(line) else line.partition(" #")[0])
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not is_comment(line)
    ]
    if len(lines) > MAX_ACTIONS:
        raise LogError(f"the game has {len(lines)} lines, and the limit is {MAX_ACTIONS}")
    fields: dict[str, Any] = {"options": with_house_rules(Options(), house_rules), "actions": []}
    sheet, number = None, 0
    try:
        for number, line in lines:  # noqa: B007 (the handler names it)
            if len(line) > _LONGEST_LINE:
                raise LogError(f"a line may have at most {_LONGEST_LINE} characters")
            heading = HEADING.match(line)
            if heading and sheet:
                raise LogError(f'"{heading[1]}" must come before the first move')
            if heading:
                _read_heading(fields, heading[1].lower(), heading[2].strip())
            else:
                sheet = sheet or _Sheet(fields)
                sheet.read(line)
    except LogError as error:
        raise type(error)(error.cause, error.turn, f"line {number}") from None
    return Parsed(build_log(fields))


def _read_heading(fields: dict[str, Any], name: str, value: str) -> None:
    items = [item.strip() for item in re.split(r"[,;，、]", value) if item.strip()]
    if name == "players":
        fields[name] = items if len(items) > 1 else value.split()
    elif name == "rules":
        fields["options"] = with_house_rules(fields["options"], items)
    elif name == "first":
        fields["options"] = fields["options"].model_copy(update={"starting_player": value})
    else:
        fields[name] = value
    if "players" in fields:
        deal(build_log(fields))  # so that a bad heading is reported on its own line


class _Sheet:
    """Follows the moves as they are read, so that an impossible one is reported on its line."""

    def __init__(self, fields: dict[str, Any]) -> None:
        if "players" not in fields:
            raise LogError('the first line should name the players: "players: Alice, Bob"')
        self.fields = fields
        self.replayer = Replayer(deal(build_log(fields)))
        self.setup = self.replayer.setup

    def read(self, line: str) -> None:
        words = _words(re.sub(r"^\s*\d+[.)]\s", "", line))
        if words in (["stop"], ["stopped"]):
            self.fields["ended"] = {}
            return
        player, verb, rest = self._split(words)
        if verb == "hand":
            self._final_hand(player, rest)
            return
        if "ended" in self.fields or "final_hands" in self.fields:
            raise LogError("a move follows the end of the game")
        turn = len(self.replayer.moves) + 1
        try:
            action = self._action(player, verb, rest)
            self.replayer.follow(action)
            self._check_copies()
        except ValidationError as error:
            raise LogError(explain(error).cause, turn) from None
        except LogError as error:
            raise type(error)(error.cause, turn) from None
        self.fields["actions"].append(action)

    def _check_copies(self) -> None:
        UnknownCards(self.replayer.position.deck, self.replayer.positions, self.replayer.moves)

    def _split(self, words: list[str]) -> tuple[str | None, str, list[str]]:
        """The mover may be left out, so "c d r 1" is a clue to D unless C is the one to move."""
        player, rest = self._player(words)
        verb_first = bool(words) and words[0] in _VERBS
        on_turn = player == self.setup.players[self.replayer.position.seat]
        if player and rest and rest[0] in _VERBS and (on_turn or not verb_first):
            return player, _VERBS[rest[0]], rest[1:]
        if verb_first:
            return None, _VERBS[words[0]], words[1:]
        raise LogError(
            'this line cannot be read; write "Alice plays 2 R1", "Alice discards 5 G3" or '
            f'"Alice clues Bob red 1 3". The players are {", ".join(self.setup.players)}'
        )

    def _player(self, words: list[str]) -> tuple[str | None, list[str]]:
        """A whole name, or a beginning that only one name has."""
        names = {name: _words(name) for name in self.setup.players}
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

    def _action(
        self, player: str | None, verb: str, rest: list[str]
    ) -> Play | Discard | Clue | Arrange:
        if verb == "arrange":
            player, rest = (player, rest) if player else self._named_player(rest)
            return Arrange(player=player, arrange=_slots(rest))
        if verb == "clue":
            receiver, rest = self._named_player(rest)
            if not rest:
                raise LogError("a clue needs a colour or a rank, then the slots that it points at")
            said = int(rest[0][0]) if re.fullmatch(r"[1-5]s?", rest[0]) else rest[0]
            return Clue(player=player, clue=said, to=receiver, slots=_slots(rest[1:]))
        rest = [word for word in rest if word not in _FILLER]
        if len(rest) < 2:
            raise LogError(f'a {verb} needs the slot and the card, as in "{verb}s 2 R1"')
        slot, card = (rest[0], rest[1:]) if rest[0].isdecimal() else (rest[-1], rest[:-1])
        (number, *more), name = _slots([slot]) or (0,), _card(self.setup.variant, "".join(card))
        if more:
            raise LogError(f"there is no slot {slot}")
        if verb == "play":
            return Play(player=player, play=name, slot=number)
        return Discard(player=player, discard=name, slot=number)

    def _final_hand(self, player: str | None, rest: list[str]) -> None:
        player, rest = (player, rest) if player else self._named_player(rest)
        spelled = re.findall(r"\?|\d[^\W\d]+\b|[^\W\d]+ ?\d|\S+", " ".join(rest))
        cards = tuple(_card(self.setup.variant, card.replace(" ", "")) for card in spelled)
        self.replayer.name_hand(player, cards)
        self._check_copies()
        self.fields.setdefault("final_hands", {})[player] = cards


def _words(text: str) -> list[str]:
    return re.sub(r"[,:;.]", " ", normalize("NFC", text.casefold())).split()


def _slots(words: list[str]) -> tuple[int, ...]:
    digits = "".join(word for word in words if word not in _FILLER and word != "none")
    if not re.fullmatch(r"[0-9]*", digits):
        raise LogError(f'"{" ".join(words)}" should be slot numbers, such as "1 3"')
    return tuple(map(int, digits))


def _card(variant: Variant, word: str) -> str:
    """From "r1", "1r" or "red1"."""
    parts = re.fullmatch(r"([a-z]+?)([1-5]|start)|([1-5])([a-z]+)", word)
    if word == "?":
        return word
    if parts:
        color, rank = parts[1] or parts[4], parts[2] or parts[3]
        labels = [suit.label.replace(" ", "") for suit in variant.suits]
        letters = [
            c for c, label in zip(variant.letters, labels, strict=True) if label.startswith(color)
        ]
        if len(color) == 1 or len(letters) == 1:
            return ((color if len(color) == 1 else letters[0]) + rank[0]).upper()
    raise LogError(f'"{word}" is not a card; write a colour and a rank, such as "R1" or "red 1"')
