"""A whole game in words: how it ended, where the points went, and what could not be judged."""

from analyzer.analysis import Analysis
from analyzer.findings.costs import Entry, account
from analyzer.findings.judge import why_not_judged
from analyzer.findings.model import TEMPO_LOSS
from analyzer.findings.stories import CardStory, Fate
from analyzer.hindsight.problem import why_unsolvable
from analyzer.rules.scoring import outcome, rating, rulebook_score
from analyzer.rules.variant import UNKNOWN
from analyzer.words.findings import whose_fault
from analyzer.words.phrases import count, did, listed, on_turns

HINDSIGHT_CAUTION = (
    "Hindsight sees every hand and the deck, which the players could not. "
    "A point lost this way is a mistake only where a name is given."
)
OUTCOMES = {
    "perfect": "Every firework was completed.",
    "strikeout": "The last fuse burnt and ended the game. Some rule sheets count that as a loss.",
    "lost_card": "Only a perfect show counted, and it went out of reach.",
    "deck_out": "The deck ran out.",
    "abandoned": "The game was stopped early.",
    "nothing_left": "The game ended when nothing more could be played.",
    "unfinished": "The log stops before the game's end.",
}
_RULES_NOT_MODELLED = {
    "characters": "detrimental characters limit what players see and do",
    "hidden_plays": "players do not see what was played (the seat view shows more than they knew)",
    "hidden_clues": "players do not hear what a clue says",
    "swapped_buttons": "playing an orange card discards it, and the log shows only the result",
    "free_stacking": "this variant's fireworks can be built in more than one order",
    "unknown_cards": "the order of the deck was not fully recorded",
}


def game_title(analysis: Analysis) -> str:
    return analysis.game.log.title or listed(analysis.game.setup.players)


def score_line(analysis: Analysis) -> str:
    variant, score = analysis.game.setup.variant, analysis.game.positions[-1].score
    line = f"{score} of {variant.top_score}, {rating(variant, score)}"
    if variant.traits.free_points:
        line += f" ({rulebook_score(variant, score)} by Black Powder's scoring)"
    return line


def account_of(analysis: Analysis) -> list[Entry]:
    return account(analysis.table, analysis.findings, analysis.curve)


def entry_text(analysis: Analysis, entry: Entry) -> str:
    finding, table = entry.finding, analysis.table
    if finding is not None:
        before, after = table.positions[finding.turn - 1 : finding.turn + 1]
        text = f"{table.setup.players[finding.player]} {did(before, table.moves[finding.turn - 1])}"
        if after.ended == "strikeout":
            return f"{text}, burning the last fuse"
        return f"{text}, and time ran short" if finding.kind == TEMPO_LOSS else text
    if entry.cause == "deal":
        return "The deal: even with every card in sight, this deck could not score more"
    if entry.cause == "time":
        return "Time ran out before these cards were played"
    if entry.cause == "left":
        return "Still in reach when the game stopped" if analysis.curve else "Never played"
    return "Unexplained: the search ran out of time" if analysis.curve else "Unexplained"


def entry_blame(analysis: Analysis, entry: Entry) -> str:
    finding = entry.finding
    if finding is None:
        return "nobody's fault" if entry.cause == "deal" else ""
    if analysis.is_dismissed(finding):
        return "dismissed"
    if finding.reason == "hindsight":
        return "only in hindsight"
    return ("fault: " if finding.fault else "") + whose_fault(analysis, finding)


def fate_text(analysis: Analysis, fate: Fate) -> str:
    table, height = analysis.table, analysis.game.setup.variant.height
    if fate.height == height:
        return "Complete."
    parts = [
        f"{'Cut shorter' if n else 'Killed'} on turn {turn}, when "
        f"{table.setup.players[table.positions[turn - 1].seat]} "
        f"{did(table.positions[turn - 1], table.moves[turn - 1])}."
        for n, turn in enumerate(fate.killed)
    ]
    if fate.height < fate.ceiling:
        ending = outcome(analysis.game)
        cause = {
            "deck_out": "Time ran out",
            "nothing_left": "Time ran out",
            "strikeout": f"The last fuse ended the game on turn {len(table.moves)}",
        }.get(ending, "The game stopped")
        parts.append(f"{cause} with {count(fate.ceiling - fate.height, 'card')} still to play.")
    return " ".join(parts) or "The other fireworks left it no way to finish."


def card_events(analysis: Analysis, story: CardStory) -> list[tuple[int | None, str]]:
    """A card's life, as turns and what happened on them."""
    if story.holder is None:
        return [(None, "never drawn")]
    name = analysis.game.setup.players[story.holder]
    events: list[tuple[int | None, str]] = [
        (
            story.drawn,
            f"drawn by {name} on turn {story.drawn}" if story.drawn else f"dealt to {name}",
        )
    ]
    events += [(turn, f"clued on turn {turn}") for turn in story.clued]
    return [
        *events,
        (story.left, f"{story.fate} on turn {story.left}" if story.fate else "still in hand"),
    ]


def caveats(analysis: Analysis, hindsight_wanted: bool) -> list[str]:
    """What the review could not judge or prove."""
    setup, curve, notes = analysis.game.setup, analysis.curve, []
    if reason := why_not_judged(setup):
        notes.append(
            "Lost cards are listed, but clues and fault are not judged, because in this game "
            f"{_RULES_NOT_MODELLED[reason]}."
        )
    if setup.options.open_hands:
        notes.append("Hands were open, so no discard was blind and clues are not judged.")
    if unknown := setup.deck[: analysis.game.positions[-1].drawn].count(UNKNOWN):
        doubts = analysis.doubtful_turns
        notes.append(
            f"{count(unknown, 'card')} in the players' hands went unrecorded, so the board "
            "shows less than the players knew. "
            + (
                f"The verdict on {on_turns(doubts)} depends on those cards, so none is given."
                if doubts
                else "No mistake shown depends on those cards."
            )
        )
    if hindsight_wanted and (reason := why_unsolvable(setup)):
        notes.append(f"There is no hindsight curve, because {_RULES_NOT_MODELLED[reason]}.")
    if curve and not curve.exact:
        open_ = [n for n in range(len(curve.lower)) if curve.value(n) is None]
        low, high = curve.lower[open_[-1]], curve.upper[open_[0]]
        notes.append(
            f"Hindsight is unproven for {count(len(open_), 'position')} from turn {open_[0]} to "
            f"{open_[-1]}: the search ran out of time. The best score there is from "
            f"{low} to {high}."
        )
    return notes


def chat_summary(analysis: Analysis) -> str:
    """Short enough for a chat message."""
    setup = analysis.game.setup
    lines = [f"Hanabi with {listed(setup.players)}: {score_line(analysis)}."]
    entries = sorted(account_of(analysis), key=lambda entry: -entry.points)
    for entry in entries[:3]:
        turn = f"turn {entry.finding.turn}: " if entry.finding else ""
        blame = entry_blame(analysis, entry)
        lines.append(
            f"-{entry.points} {turn}{entry_text(analysis, entry)}" + f" ({blame})" * bool(blame)
        )
    saves = sum(finding.kind == "good_save" for finding in analysis.findings)
    if analysis.possible:
        lines.append(f"{count(len(analysis.counted()), 'mistake')}, {count(saves, 'good save')}.")
    return "\n".join(lines)
