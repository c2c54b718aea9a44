"""A finding in sentences: what happened, what could be known, what it cost, what was better."""

from typing import NamedTuple

from analyzer.analysis import Analysis
from analyzer.findings.advice import Advice, advise
from analyzer.findings.discards import card_to_save
from analyzer.findings.model import (
    CLUED_DISCARD,
    COSTLY_PLAY,
    MISPLAY,
    TEMPO_LOSS,
    UNJUDGED,
    WASTED_CLUE,
    Finding,
)
from analyzer.findings.table import known_cards
from analyzer.rules.knowledge import could_be
from analyzer.rules.moves import DISCARD
from analyzer.rules.transcript import slot_of
from analyzer.words.advice import better_move
from analyzer.words.glossary import KINDS
from analyzer.words.phrases import count, did, listed, on_turns, percent, the_card


class Explanation(NamedTuple):
    title: str
    happened: str
    known: str
    cost: str
    better: str
    hindsight: str
    advice: list[Advice]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self[1:6]))


def title(analysis: Analysis, finding: Finding) -> str:
    if finding.kind == CLUED_DISCARD and analysis.game.setup.options.open_hands:
        return "Critical card discarded"
    return KINDS[finding.kind]


def explain(analysis: Analysis, finding: Finding) -> Explanation:
    telling, table = _Telling(analysis, finding), analysis.table
    if finding.is_remark:
        return Explanation(title(analysis, finding), telling.remark(), "", "", "", "", [])
    advice = advise(table, analysis.possible, finding) if analysis.possible else []
    better = " ".join(better_move(table, piece) for piece in advice)
    happened, known, cost = telling.parts()
    heading = title(analysis, finding)
    return Explanation(heading, happened, known, cost, better, telling.hindsight(), advice)


def whose_fault(analysis: Analysis, finding: Finding) -> str:
    if finding.fault:
        return listed(analysis.game.setup.players[seat] for seat in finding.fault)
    return "not judged" if finding.reason in (UNJUDGED, None) else "nobody's fault"


class _Telling:
    def __init__(self, analysis: Analysis, finding: Finding) -> None:
        self.analysis, self.finding, self.table = analysis, finding, analysis.table
        self.t = finding.turn - 1
        self.before, self.after = self.table.positions[self.t : self.t + 2]
        self.move = self.table.moves[self.t]
        self.setup = self.table.setup
        self.name = self.setup.players[finding.player]
        self.card = "" if finding.card is None else the_card(self.setup, finding.card)
        self.action = f"{self.name} {did(self.before, self.move)}"
        self.chop_end = "newest" if self.table.newest_chop else "oldest"

    def parts(self) -> tuple[str, str, str]:
        kind = self.finding.kind
        if kind == WASTED_CLUE:
            return f"{self.action}.", self._why_wasted(), "It cost a clue token and a turn."
        if kind == TEMPO_LOSS:
            return f"{self.action}.", self._why_tempo(), self._tempo_cost()
        if kind == COSTLY_PLAY:
            return f"{self.action}. It fitted, but ruled out a longer route.", "", self._cost()
        if kind == MISPLAY:
            return self._misplay(), self._why_misplayed(), self._cost()
        return self._discard(), self._why_discarded(), self._cost()

    def _teammate(self, index: int = 0) -> tuple[str, int]:
        turn = self.finding.blamed_turns[index]
        return self.setup.players[self.table.positions[turn - 1].seat], turn

    def _last_copy(self) -> str:
        identity = self.setup.deck[self.move.target]
        which = "only" if self.setup.variant.copies[identity] == 1 else "last"
        return f"the {which} {self.setup.variant.label(identity)}"

    def _discard(self) -> str:
        clues = [
            n for n in range(self.t + 1) if self.move.target in self.table.positions[n].pointed
        ]
        if clues:
            return f"{self.name} discarded {self._last_copy()}, clued on {on_turns(clues)}."
        blind = "" if self.setup.options.open_hands else ", which no clue had pointed at"
        return f"{self.name} discarded {self._last_copy()}{blind}."

    def _why_discarded(self) -> str:
        name, reason, before = self.name, self.finding.reason, self.before
        chop = f"chop (the {self.chop_end} unclued card)"
        if reason == UNJUDGED:
            return "The review cannot tell whose fault that was."
        if reason == "knew":
            return f"From the clues and the cards in sight, {name} could tell that it was critical."
        if reason == "had_safe_move":
            safe = "sure to fit or to be trash"
            if self.analysis.possible == [self.table]:
                playable = known_cards(could_be(before, before.seat), before.fireworks.playable)
                safe = "sure to fit" if playable else "sure to be trash"
            return f"{name} held a card that was {safe}, so there was no need to take the risk."
        if reason == "ignored_clue":
            has_chop = self.table.chop(before, before.seat) is not None
            other = "an unclued card to discard" if has_chop else "a token to give a clue with"
            return f"A clued card is usually worth keeping, and {name} had {other}."
        if reason == "off_chop":
            return f"It was not {name}'s {chop}, so no teammate could see this coming."
        if reason == "double_discard":
            return (
                f"Its twin was lost the turn before, so nobody had time to warn {name}, "
                "who had a token to wait with."
            )
        if reason == "unlucky":
            return (
                f"{name} had nothing safer to go on, and no teammate had a fair chance to save it."
            )
        return self._why_teammate(chop)

    def _why_teammate(self, chop: str) -> str:
        name, (mate, turn), saved = self.name, self._teammate(), card_to_save(self.table, self.t)
        opening, it = f"{name} could not have known.", "it"
        if saved != self.move.target:
            opening = "Discarding the chop would have lost a critical card too."
            it = the_card(self.setup, saved)
        if self.finding.reason == "missed_save":
            cause = f"{mate} could see {it} on {name}'s {chop} and had a token to save it."
        elif self.finding.reason == "exposed":
            cause = f"{mate}'s clue on turn {turn} moved {name}'s {chop} onto {it}."
        else:
            cause = f"{mate} spent the last token on turn {turn}, with {it} on {name}'s {chop}."
        return f"{opening} {cause}"

    def _misplay(self) -> str:
        variant, identity = self.setup.variant, self.setup.deck[self.move.target]
        suit = variant.suit_of[identity]
        cards, color = self.before.fireworks.piles[suit].cards, variant.suits[suit].label
        if identity in cards:
            state = "that card had already been played"
        elif cards:
            state = f"the {color} firework stood at {variant.label(cards[-1]).split()[-1]}"
        else:
            state = f"the {color} firework had not been started"
        card = self._last_copy() if self.finding.points_lost else self.card
        return f"{self.name} tried to play {card}, but {state}."

    def _why_misplayed(self) -> str:
        name, reason, odds = self.name, self.finding.reason, self.finding.odds
        chance = "was not sure to fit" if odds is None else f"had {_a(percent(odds))} chance to fit"
        if reason == UNJUDGED:
            return "The review cannot tell whose fault that was."
        if reason == "harmless":
            return "With the deck almost gone and a fuse to spare, it was a fair try."
        if reason == "could_not_fit":
            return f"From {name}'s seat, nothing that this card could be would have fitted."
        if reason == "guess":
            return f"Going by the clues and the cards in sight, it {chance}."
        givers = [self._teammate(n) for n in range(len(self.finding.blamed_turns) - 1)]
        clues = listed(f"{mate}'s clue on turn {turn}" for mate, turn in givers)
        return (
            f"{clues} pointed at it and at nothing playable or critical, which invited the play. "
            f"Still, from {name}'s seat it {chance}."
        )

    def _cost(self) -> str:
        finding, after = self.finding, self.after
        if after.ended == "strikeout":
            positions = self.table.positions[: self.t + 2]
            strikes = [
                n for n in range(1, self.t + 2) if positions[n].strikes > positions[n - 1].strikes
            ]
            return (
                f"That burnt the last fuse (misplays on {on_turns(strikes)}) and ended the game, "
                f"at a cost of {count(finding.cost, 'point')}."
            )
        if after.ended == "lost_card":
            return f"Only a perfect show counts here, so that ended the game at {after.score}."
        if not finding.points_lost:
            if finding.cost:
                return f"It burnt a fuse and, in hindsight, cost {count(finding.cost, 'point')}."
            return "It burnt a fuse, but cost no points."
        variant = self.setup.variant
        suit = variant.suit_of[self.setup.deck[self.move.target]]
        color, ceiling = variant.suits[suit].label, after.fireworks.ceilings()[suit]
        damage = f"That capped the {color} firework at {ceiling} of {variant.height} cards"
        if ceiling == self.before.fireworks.ceilings()[suit]:
            damage = f"That lowered the max score to {after.max_score}"
        if finding.cost == finding.points_lost:
            return f"{damage} and cost {count(finding.cost, 'point')}."
        if not finding.cost:
            return (
                f"{damage}, but the team was already out of time for it, so it cost nothing more."
            )
        return (
            f"{damage}: {count(finding.points_lost, 'point')} off the max score, "
            f"and {finding.cost} off what there was still time to reach."
        )

    def _why_wasted(self) -> str:
        receiver = self.setup.players[self.move.target]
        return {
            "nothing_new": f"{receiver} already knew everything that it said.",
            "duplicate": (
                f"It pointed at {self.card}, but {self.name} could see a clued copy already."
            ),
            "only_trash": f"It newly pointed only at cards no longer needed, such as {self.card}.",
            "no_new_card": f"It pointed at no new card, and gave {receiver} nothing to act on.",
        }[self.finding.reason or ""]

    def _why_tempo(self) -> str:
        if self.finding.reason == "pace_zero":
            way = "a clue token" if self.before.has_token else "a card that was sure to fit"
            return (
                "Pace was 0, so there was no turn to spare for a discard, and "
                f"{self.name} had {way}."
            )
        return "This is not counted as a mistake: hindsight sees cards that the players could not."

    def _tempo_cost(self) -> str:
        curve = self.analysis.curve
        best = curve.lower[self.t] if curve else 0
        return f"The best score still in reach fell from {best} to {best - self.finding.cost}."

    def hindsight(self) -> str:
        curve = self.analysis.curve
        if not (curve and curve.fall(self.finding.turn) and self.finding.kind != WASTED_CLUE):
            return ""
        if len(self.analysis.proof(self.finding.turn)) < 2:
            return ""
        move = curve.lines[self.t][0]
        same = move.kind == DISCARD and self.move.kind == DISCARD
        return (
            f"With every card in sight, {self.name} would {'instead ' * same}have "
            f"{did(self.before, move)}, keeping {curve.lower[self.t]} in reach."
        )

    def remark(self) -> str:
        kind, odds, before = self.finding.kind, self.finding.odds, self.before
        if kind == "good_save":
            receiver = self.setup.players[self.move.target]
            return (
                f"{self.action}, saving {self.card} just as it was next to go from "
                f"{receiver}'s hand."
            )
        if kind == "bad_touch":
            return (
                f"{self.action}. It was useful, but it also pointed at {self.card}, which was "
                "trash or already clued, and now looks worth keeping."
            )
        if kind == "discarded_clued":
            return f"{self.action}, which was clued and still needed. Another copy remained."
        if kind == "ignored_play":
            slot = slot_of(before, before.seat, self.finding.card or 0)
            return f"{self.action} while the card in slot {slot} was sure to fit."
        chance = "could have been" if odds is None else f"had {_a(percent(odds))} chance of being"
        return (
            f"{self.action} blind. It {chance} critical, and a safe move was in hand. "
            "It turned out fine."
        )


def _a(number: str) -> str:
    return f"an {number}" if number.startswith("8") or number in ("11%", "18%") else f"a {number}"
