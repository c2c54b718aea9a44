"""Holds a review's first screen and its move list against the game."""

import re
from collections import defaultdict

from analyzer.findings.costly_moves import MoveReason
from analyzer.findings.discards import threw_clued_cards
from analyzer.findings.families import REASONS
from analyzer.review.feedback import to_work_on, went_well
from analyzer.review.lesson import key_moments, lesson, moment_text
from analyzer.review.moves import gist
from analyzer.rules.moves import ClueMove, DiscardMove
from tests.claims.board import Board
from tests.claims.grades import QUARTERS, amount_of, fits_reason

_WORDS = ["no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_SAVES = ("missed_save", "exposed", "last_token", "earlier_chance")
# How the lesson words a habit, and the reasons that it may count.
_HABITS = {
    "went unsaved": _SAVES,
    "not the chop": ("off_chop",),
    "after being clued": ("ignored_clue",),
    "sure to be critical": ("knew",),
    "safe move in hand": ("had_safe_move",),
    "straight after": ("double_discard",),
    "without knowing": ("guess", "could_not_fit"),
    "misleading clue": ("misleading_clue", "meaningless_clue", "bad_touch"),
    "misreading a clue": ("misread",),
    "went unanswered": ("missed_finesse",),
    "wasted": ("nothing_new", "duplicate", "only_trash", "no_new_card"),
    "passed up": ("missed_play",),
    "no turn to spare": ("pace_zero",),
}


def untrue_in_lesson(analysis, truth):
    """The turn and the text of each statement that the game does not bear out."""

    def board(turn):
        found = Board(truth, turn, analysis.conventions.chop_end == "newest")
        found.set_review(analysis)
        return found

    checks = [(None, text := lesson(analysis).text, _lesson(analysis, board, text))]
    moments = key_moments(analysis)
    checks.append(
        (None, "the moments", len({f.deciding_turn for f in moments}) == len(moments) < 4)
    )
    for finding in moments:
        text, turn = moment_text(analysis, finding), finding.deciding_turn
        named = turn if isinstance(finding.reason, MoveReason) else finding.turn
        checks.append((turn, text, _moment(board(turn), board(named), text)))
    for seat in range(truth.setup.seats):
        well, work = went_well(analysis, seat), to_work_on(analysis, seat)
        checks.append((well.turn, well.text, _went_well(truth, seat, well, board)))
        is_blamed = any(seat in finding.fault for finding in _teachable(analysis))
        is_own = not work.turn or truth.turn(work.turn).seat == seat
        is_own = is_own and not (is_blamed and work.text == "Nothing found to improve")
        checks.append((work.turn, work.text, is_own))
    for turn in analysis.game.turns:
        text = gist(analysis, turn)
        checks.append((turn.number, text, _gist(board(turn.number), text)))
    return [(turn, text) for turn, text, holds in checks if not holds]


def _teachable(analysis):
    return [f for f in analysis.counted() if not all(map(analysis.is_sound, f.blamed_turns))]


def _threw_a_clued_card(board, finding):
    is_own = (
        finding.kind.name == "clued_critical_discard" and finding.blamed_turns[-1] == finding.turn
    )
    return is_own and bool(board(finding.turn).clue_turns(finding.card))


def _number(word):
    return (
        int(word) if word.isdigit() else 1 if word in ("The", "the") else _WORDS.index(word.lower())
    )


def _lesson(analysis, board, text):
    game = analysis.game
    if ("perfect show" in text) != (game.last.score == game.setup.variant.top_score):
        return False
    if "strikeout" in text and game.last.ended != "strikeout":
        return False
    text = text.rpartition("Along the way, ")[2]
    if analysis.grades:
        return _graded_lesson(analysis, board, text)
    reasons = next((reasons for words, reasons in _HABITS.items() if words in text), None)
    if reasons is None:
        is_blamed = any(finding.cost for finding in analysis.counted())
        return not _teachable(analysis) and not ("Nobody is blamed" in text and is_blamed)
    is_of_clued = "after being clued" in text
    found = [f for f in _teachable(analysis) if _threw_a_clued_card(board, f) == is_of_clued]
    found = [finding for finding in found if is_of_clued or finding.reason.name in reasons]
    cost = re.search(r"which cost (\d+)", text)
    if not found or (cost and int(cost[1]) != sum(finding.cost for finding in found)):
        return False
    lost = [board(finding.turn) for finding in found]
    if " 5s " in text and not all(each.face(each.card).endswith(" 5") for each in lost):
        return False
    if "critical card" in text and not all(each.is_last_copy(each.card) for each in lost):
        return False
    if "without knowing" in text and any(each.card in each.sure_plays for each in lost):
        return False
    return reasons[0] in ("missed_finesse", "missed_play") or _number(text.split()[0]) == len(found)


def _graded_lesson(analysis, board, text):
    """No habit has cost more than the one that it names, and its moves are as many as it says."""
    habits = defaultdict(list)
    for f in _teachable(analysis):
        theme = threw_clued_cards if _threw_a_clued_card(board, f) else f.theme
        habits[theme or f.reason].append(f)
    costs = {theme: sum(f.cost for f in found) for theme, found in habits.items()}
    said = re.search(f"which cost an estimated {QUARTERS}", text)
    cost = amount_of(said[1]) if said else 0
    if cost != max(costs.values(), default=0):
        return False
    if not habits:
        return _of_luck(analysis, text)
    return any(_tells(habits[theme], board, text) for theme in habits if costs[theme] == cost)


def _of_luck(analysis, text):
    if lost := re.search(r"was lost on turn (\d+), but by estimate no move", text):
        turn = analysis.game.turn(int(lost[1]))
        blamed = [f for f in analysis.findings if f.turn == turn.number and f.fault]
        return turn.max_score_fall > 0 and not blamed and analysis.grade(turn.number).cost == 0
    said = re.match(r"By estimate, luck took ([\d¼½¾]+)", text)
    top = analysis.curve.upper[0] if analysis.curve else analysis.game.setup.variant.top_score
    return not said or amount_of(said[1]) == top - analysis.game.last.score


def _tells(found, board, text):
    moves = {turn for finding in found for turn in finding.blamed_turns}
    for name, reason in REASONS.items():
        if not isinstance(reason, MoveReason):
            continue
        if re.match(rf"\w+ {reason.noun}s? (was|were) {reason.happened}", text):
            are_such = all(fits_reason(board(turn), name) for turn in moves)
            return are_such and _number(text.split()[0]) == len(moves)
    words = next((words for words in _HABITS if words in text), None)
    if words == "after being clued":
        is_so = all(board(f.turn).clue_turns(f.card) for f in found)
    else:
        is_so = words and all(finding.reason.name in _HABITS[words] for finding in found)
    is_uncounted = words in ("went unanswered", "passed up")
    return is_so and (is_uncounted or _number(text.split()[0]) == len(found))


def _moment(decided, lost, text):
    if not text.startswith(decided.mover):
        return False
    if match := re.search(r"said '([\w ]+)' to (\w+)", text):
        return decided.turn.move == decided.clue(*match.groups())
    if match := re.search(r"(left|put|played|discarded|of) the (last |only )?(.+? \d)", text):
        is_named = lost.card is not None and lost.face(lost.card) == match[3]
        return is_named and (not match[2] or lost.is_last_copy(lost.card))
    if match := re.search(r"saved the (?:last|only) (.+)", text):
        return match[1] in map(decided.face, decided.after.pointed)
    return True


def _went_well(game, seat, feedback, board):
    own = [turn for turn in game.turns if turn.seat == seat]
    if feedback.turn:
        return board(feedback.turn).seat == seat
    if match := re.match(r"(?:Played|Added) (\w+) card", feedback.text):
        is_clean = "no misplay" not in feedback.text or not any(turn.misplayed for turn in own)
        return is_clean and _number(match[1]) == sum(turn.stacked for turn in own)
    if match := re.match(r"Gave (\w+) clue", feedback.text):
        scored = [turn.card for turn in game.turns if turn.stacked]
        return _number(match[1]) == sum(any(c in scored for c in t.after.pointed) for t in own)
    return "critical" not in feedback.text or not any(turn.max_score_fall for turn in own)


def _gist(board, text):
    move, card = board.turn.move, board.card
    if isinstance(move, ClueMove):
        named = re.fullmatch(r"(?:save|play clue): (.+ \d)", text)
        return not named or named[1] in map(board.face, board.before.hands[move.receiver])
    is_chop = isinstance(move, DiscardMove) and card == board.chop(board.seat)
    if text.startswith("sure to"):
        mask = board.before.fireworks.playable if "fit" in text else board.before.fireworks.trash
        return board.odds(card, mask) == 1
    return {
        "the chop": is_chop,
        "not the chop": not is_chop,
        "a clued card": bool(board.clue_turns(card)),
        "blind": not board.clue_turns(card),
    }.get(text, True)
