"""Games that coaches play in every seat."""

from dataclasses import replace
from random import Random

from analyzer.coach.ranking import best_move
from analyzer.coach.team import Team
from analyzer.conventions.profile import Conventions, Profile
from analyzer.conventions.profile_fit import why_basic
from analyzer.findings.families import why_not_judged
from analyzer.grading.appraisal import best_graded_move
from analyzer.grading.value import why_not_graded
from analyzer.replay.game import Replay, replay
from analyzer.replay.transcript import action_of, readable_log
from analyzer.rules.position import Position
from analyzer.rules.referee import follow
from analyzer.rules.sets import each_copy
from analyzer.rules.setup import Setup
from analyzer.rules.variant_names import find_variant
from schemas import GameLog, HanabiError


def shuffled_deal(players: tuple[str, ...], variant_name: str, seed: int, number: int) -> Replay:
    """A game with no moves. Each seed has its own series of deals."""
    variant = find_variant(variant_name)
    deck = [variant.card_names[identity] for identity in each_copy(variant.full_deck)]
    Random(f"{seed} {number}").shuffle(deck)
    return replay(GameLog(players=players, variant=variant.name, deck=tuple(deck), actions=()))


def coaches_conventions(setup: Setup, asked: Conventions) -> Conventions:
    """Left to choose, coaches play `h-group` wherever it covers the game."""
    if why_basic(setup, asked):
        return Conventions(asked.chop_end)
    return replace(asked, profile=Profile.H_GROUP) if asked.profile is Profile.AUTO else asked


def coaches_play(game: Replay, asked: Conventions, kept: int = 0, search: bool = False) -> Replay:
    """The game's deal, under its players and rules. Coaches take over after `kept` of its moves.

    Where `coach.ranking.knows` says no, they play by the simple rules, and much less well.
    """
    if not game.fully_known:
        raise HanabiError("coaches need the whole deck, and this log does not name every card")
    if why_not_judged(game.setup):
        raise HanabiError("coaches do not play with characters, hidden cards or swapped buttons")
    start, opening = Position.deal(game.setup, game.deck), game.moves[:kept]
    conventions = coaches_conventions(game.setup, asked)
    team = Team.at_deal(start, conventions)
    for move in opening:
        team = team.after(move)
    can_search = search and why_not_graded(game.setup, conventions) is None
    moves = opening + team.finish(best_graded_move if can_search else best_move)[0]
    source = readable_log(game)
    return replay(
        GameLog(
            players=game.setup.players,
            variant=source.variant,
            options=source.options,
            deck=source.deck,
            actions=tuple(map(action_of, follow(start, moves), moves)),
        )
    )
