"""The sentences about moves that were played out, held against the figures behind them."""

from analyzer.coach.verdict import Verdict

from tests.claims.reasons import move_named, owns_up
from tests.claims.sentences import claim

_MOVE = "(?:this move|NAME's move on turn NUMBER)"
_BASIS = "\\(estimated from NUMBER deals\\)"
_MERIT = "(this was the right move|no other move does clearly better)"


def result_of(board, name, turn):
    then = board.usual(turn or board.number)
    return board.analysis.played_out[then.number] if name in (None, then.mover) else None


def is_luck(result, merit):
    is_as_good = result.gain <= 0 or merit in ("no other move does clearly better", "hardly better")
    return result.verdict is Verdict.LUCK and is_as_good


@claim(
    "Avoidable: (?:(?:saying|stalling with) CLUE|(play|discard)ing SLOT) (?:here|in place of "
    f"NAME's move on turn NUMBER) is worth (\\d+\\.\\d) points more {_BASIS}"
)
def _(board, said, to, verb, slot, name, turn, gain, deals):
    result = result_of(board, name, turn)
    then = board.usual(result.turn)
    move = move_named(then, said, to, verb, slot)
    figures = abs(float(gain) - result.gain) <= 0.05 and int(deals) == result.deals
    is_better = result.verdict is Verdict.AVOIDABLE and move == result.better
    return is_better and figures and owns_up(board, then, move)


@claim(f"Too close to call: another move may do a little better than {_MOVE} {_BASIS}")
def _(board, name, turn, deals):
    result = result_of(board, name, turn)
    return result.verdict is Verdict.CLOSE and int(deals) == result.deals


@claim(f"A slip, but other moves would have done (no better|hardly better) than {_MOVE} {_BASIS}")
def _(board, merit, name, turn, deals):
    result = result_of(board, name, turn)
    is_blamed = any(result.turn in finding.blamed_turns for finding in board.analysis.findings)
    return is_luck(result, merit) and is_blamed and int(deals) == result.deals


@claim(
    f"(Bad luck|Hard to avoid): {_MERIT}, (?:and|though) (?:it|this one) costs points in (?:none "
    "of NUMBER "
    "other deals|NUMBER deals? of NUMBER) \\(an estimate\\)"
)
def _(board, verdict, merit, all_deals, costly, deals):
    result = result_of(board, None, None)
    figures = (int(costly or 0), int(all_deals or deals)) == (result.costly_deals, result.deals)
    is_rare = (result.costly_deals < result.deals / 2) == (verdict == "Bad luck")
    return is_luck(result, merit) and figures and is_rare and board.finding.cost


@claim(f"Fine: {_MERIT} {_BASIS}")
def _(board, merit, deals):
    result = result_of(board, None, None)
    return is_luck(result, merit) and int(deals) == result.deals and not board.finding.cost


@claim(
    f"(?:The coach does not play these rules, so|The coach cannot read"
    f"|There was no other move to compare) {_MOVE} (?:was not played out|by its .*|with)"
)
def _(board, name, turn):
    return result_of(board, name, turn).verdict is None


@claim("Each deal also guesses at the NUMBER unrecorded cards? that NAME could see")
def _(board, cards, name):
    game, seat = board.analysis.game, board.seat_of(name)
    before = [game.turn(n).before for n in board.analysis.played_out if game.turn(n).seat == seat]
    seen = [{c for hand in p.hands for c in hand if c not in p.hands[seat]} for p in before]
    return any(sum(not game.last.is_known(card) for card in held) == int(cards) for held in seen)
