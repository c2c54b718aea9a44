"""How a change from one phone is merged into a draft that others may have changed meanwhile.

A change says what it saw, and is taken only where that still stands. So nothing is overwritten
by someone who has not seen it. assets/recorder/changes.js writes changes.
"""

from typing import Annotated

from pydantic import BaseModel, Field

from analyzer.recording.draft import Draft, DraftEntry, EntryContent, GameDetails, NamedHand
from analyzer.recording.entries import cards_named
from schemas import Clue, LogError
from schemas.log import MAX_ACTIONS

Id = Annotated[str, Field(min_length=1, max_length=200)]


class Edit(BaseModel):
    """One entry added (`was` is None), changed, or removed (`now` is None)."""

    entry: Id
    was: EntryContent | None = None
    now: EntryContent | None = None
    after: Id | None = None  # its neighbours; None at either end of the list
    before: Id | None = None


class Change(BaseModel):
    """It is taken whole or not at all. Only the fields that `now` gives are changed."""

    id: Id
    edits: list[Edit] = []
    was: GameDetails = Field(default_factory=GameDetails)
    now: GameDetails = Field(default_factory=GameDetails)

    @property
    def cards(self) -> list[str]:
        """The names that it writes."""
        names = list(self.now.deck)
        for says in (edit.now for edit in self.edits if edit.now):
            names += says.hand if isinstance(says, NamedHand) else cards_named(says)
        return names


def merged(draft: Draft, change: Change) -> Draft:
    """Raises LogError if the change clashes with the draft, or would make no game of it."""
    entries = list(draft.entries)
    for edit in change.edits:
        _edit(entries, edit)
    fields = {name: getattr(change.now, name) for name in change.now.model_fields_set}
    for name, value in fields.items():
        if getattr(draft, name) not in (value, getattr(change.was, name)):
            raise LogError("that was changed on another page")
    draft = draft.model_copy(update={**fields, "entries": tuple(entries)})
    if len(entries) > MAX_ACTIONS:
        raise LogError(f"a game may have at most {MAX_ACTIONS} entries")
    _check_players(draft)
    return draft


def _edit(entries: list[DraftEntry], edit: Edit) -> None:
    place = next((n for n, line in enumerate(entries) if line.id == edit.entry), None)
    if place is None:
        if edit.was:
            raise LogError("that entry was removed or saved on another page, or never arrived")
        if edit.now:
            entries.insert(_gap(entries, edit), DraftEntry(id=edit.entry, says=edit.now))
    elif entries[place].says not in (edit.was, edit.now):
        raise LogError("that entry was changed on another page")
    elif edit.now:
        entries[place] = DraftEntry(id=edit.entry, says=edit.now)
    else:
        del entries[place]
        _gap(entries, edit)


def _gap(entries: list[DraftEntry], edit: Edit) -> int:
    """The place between the edit's neighbours. Only named hands may have come between them."""
    places = {line.id: n for n, line in enumerate(entries)}
    if not {edit.after, edit.before} <= {*places, None}:
        raise LogError("an entry beside it is not in the game")
    start = places[edit.after] + 1 if edit.after else 0
    end = places[edit.before] if edit.before else len(entries)
    if start > end or not all(isinstance(line.says, NamedHand) for line in entries[start:end]):
        raise LogError("another page has entered a move at that point")
    return end


def _check_players(draft: Draft) -> None:
    names = draft.names
    if len(set(names.values())) < len(draft.players):
        raise LogError("two players have the same name")
    if draft.options.starting_player not in (None, *names):
        raise LogError("the one who starts must be among the players")
    for says in (line.says for line in draft.entries):
        if says.player not in names or (isinstance(says, Clue) and says.to not in names):
            raise LogError("an entry would name someone who is not among the players")
