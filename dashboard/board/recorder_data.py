"""What the recorder's page shows."""

from analyzer.conventions.profile import Conventions
from analyzer.pipeline.recordings import Recording
from analyzer.recording.draft import CardNaming, Draft, replay_draft
from analyzer.recording.entries import Entry, FinalHand, RestOfDeck, entry_name
from analyzer.recording.slips import Slip
from analyzer.replay.game import Replay
from analyzer.replay.notation import card_named_in
from analyzer.rules.sets import each_identity, present
from analyzer.rules.variant import Variant
from analyzer.words.glossary import SWITCHES, house_rules_text
from analyzer.words.phrases import joined, listed, sentence
from dashboard.board.frames import clue_history, frame, table_data
from dashboard.payloads import Card, DumpedDraft, Mend, NamedIn, RecorderState, SlipReport
from schemas import Arrange, Clue, Discard, Play


def recorder_data(recording: Recording) -> RecorderState:
    """The draft, and the game as far as the draft's entries fit."""
    draft = recording.draft
    game, slip, namings = replay_draft(draft, recording.log)
    setup, last = game.setup, game.last
    may_be_empty = any(map(setup.may_be_empty, range(len(setup.variant.clues))))
    shown = frame(game, len(game.moves), Conventions(), knowledge=False)
    return {
        "recording": recording.recording_id,
        "revision": recording.revision,
        "draft": _draft(draft),
        "isReopened": recording.is_reopened,
        "isUnsaved": recording.is_unsaved,
        "finishedAs": recording.game_id,
        "table": table_data(setup),
        "cards": len(last.deck),
        "rules": f"Variant: {setup.variant.name}. {house_rules_text(setup)}".strip(),
        "emptyClues": may_be_empty,
        "followed": min(slip.refused, len(draft.entries)) if slip else len(draft.entries),
        "frame": {**shown, "hands": _hands(game, draft, namings)},
        "misplays": [turn.number for turn in game.turns if turn.misplayed],
        "unseen": each_identity(present(setup.variant.unaccounted(game.deck))),
        "slip": _slip(draft, slip) if slip else None,
    }


def _draft(draft: Draft) -> DumpedDraft:
    return {"ended": None} | draft.model_dump(mode="json", exclude_none=True)


def _hands(game: Replay, draft: Draft, namings: dict[int, CardNaming]) -> list[list[Card]]:
    """They show only their clues, since the phone may be passed around the table."""
    last, spare = game.last, present(game.setup.variant.unaccounted(game.deck))
    named: dict[int, NamedIn] = {
        card: {"entry": draft.entries[naming.place].id, "slot": naming.slot}
        for card, naming in namings.items()
    }
    return [
        [
            {
                **clue_history(game.turns, seat, card),
                "id": card,
                "named": named.get(card),
                "touched": last.is_touched(card),
                "fits": each_identity(last.allowed[card] & (spare | last.face(card))),
            }
            for card in last.slots(seat)
        ]
        for seat in range(game.setup.seats)
    ]


def _slip(draft: Draft, slip: Slip) -> SlipReport:
    entries, variant = slip.entries, slip.before.setup.variant
    mends: list[Mend] = [
        {
            "text": sentence(
                f"{entry_name(entries, place)}: {mend_text(variant, entries[place], entry)}"
            ),
            "draft": _draft(draft.with_entry(place, entry)),
        }
        for place, entry in slip.mends
    ]
    allowance: Mend | None = None
    if rule := slip.house_rule:
        options = draft.options.model_copy(update={rule: True})
        allowance = {
            "text": f"At our table, {SWITCHES[rule]}.",
            "draft": _draft(draft.model_copy(update={"options": options})),
        }
    further = slip.still_refused
    fitting = (
        "Everything" if further is None else f"Everything before {entry_name(entries, further)}"
    )
    return {
        "refused": slip.refused,
        "heading": sentence(f"{entry_name(entries, slip.refused)} does not fit"),
        "cause": joined(sentence(slip.error.cause), turn_order_hint(slip)),
        "contradicted": slip.contradicted,
        "offer": f"{fitting} would fit if {'one of these' if len(mends) > 1 else 'this'} happened:",
        "mends": mends,
        "allowance": allowance,
    }


def mend_text(variant: Variant, old: Entry, new: Entry) -> str:
    """What happened, if the new entry is the true one."""
    match old, new:
        case Play() | Discard(), Play() | Discard():
            return _card_mend(variant, old, new)
        case Clue(), Clue():
            return _clue_mend(old, new)
        case Arrange(), Arrange():
            return f"the order was {_numbers(new.arrange)}, not {_numbers(old.arrange)}"
        case FinalHand() | RestOfDeck(), FinalHand() | RestOfDeck():
            changed = [(a, b) for a, b in zip(old.cards, new.cards, strict=True) if a != b]
            if len(changed) > 1:
                return "it was named from the wrong end"
            ((was, now),) = changed
            place = next(n for n, card in enumerate(new.cards) if card != old.cards[n]) + 1
            where = f"slot {place}" if isinstance(new, FinalHand) else "it"
            return f"{where} holds {_the(variant, now)}, not {_the(variant, was)}"
        case _:
            raise ValueError("a mend keeps the kind of its entry")


def turn_order_hint(slip: Slip) -> str:
    entry, position = slip.entries[slip.refused], slip.before.position
    mover = position.setup.players[position.seat]
    if isinstance(entry, Play | Discard | Clue) and entry.player != mover and not position.ended:
        return "An entry may be missing before this one, or there may be one too many."
    return ""


def _card_mend(variant: Variant, old: Play | Discard, new: Play | Discard) -> str:
    was, now = (_the(variant, card_named_in(entry)) for entry in (old, new))
    did = f"{new.player} {'played' if isinstance(new, Play) else 'discarded'} {now}"
    if type(old) is not type(new):
        return f"{did}, and did not {'play' if isinstance(old, Play) else 'discard'} it"
    return f"{did}, not {was}" if was != now else f"{did} from slot {new.slot}, not slot {old.slot}"


def _clue_mend(old: Clue, new: Clue) -> str:
    if old.clue != new.clue:
        return f"{new.player} said '{new.clue}', not '{old.clue}'"
    clue = f"{new.player}'s '{new.clue}'"
    if old.to != new.to:
        return f"{clue} was to {new.to}, not {old.to}"
    return f"{clue} pointed at {_slots(new.slots)}, not {_slots(old.slots)}"


def _the(variant: Variant, name: str) -> str:
    """An entry keeps its card even after a change to a variant that has no such card."""
    identity = variant.identity_by_name.get(name.upper())
    return name if identity is None else f"the {variant.label(identity)}"


def _numbers(slots: tuple[int, ...]) -> str:
    return " ".join(map(str, slots))


def _slots(slots: tuple[int, ...] | None) -> str:
    return f"slot{'s' if len(slots) > 1 else ''} {listed(slots)}" if slots else "no card"
