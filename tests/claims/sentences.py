"""Every sentence that a finding can hold, with what must be true of the board if it is said.

A sentence that no pattern here matches fails the test, so a new one cannot go unchecked.
"""

import re

from analyzer.hindsight.solver import solve
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove

CLAIMS = []
_PARTS = {
    "NAME": r"([A-Z][a-z]+)",
    "FACE": r"([a-z ]+? (?:\d|START))",
    "CLUE": r"'([\w ]+)' to ([A-Z][a-z]+)",
    "TURNS": r"turns? (\d+(?:(?:, | and )\d+)*)",
    "SLOT": r"(?:the card in slot (\d)|the last card of the deck)",
    "CHOP": r"([A-Z][a-z]+)'s chop \(the (oldest|newest) (?:unclued card|card .*ed)\)",
    "POINTS": r"(\d+) points?",
    "NUMBER": r"(-?\d+)",
    "ODDS": r"had an? (\d+)% chance",
}


def pattern_of(template):
    return re.compile(re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], template))


def claim(template):
    """The check gets the board, with its `finding` and `curve` set, and the pattern's groups."""
    return lambda check: CLAIMS.append((pattern_of(template), check))


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def says_percent(said, chance):
    return abs(int(said) - 100 * chance) < 1 and (said in ("0", "100")) == (chance in (0, 1))


def used(board, name, verb, face):
    kind = "played" if board.turn.stacked else "misplayed" if board.turn.misplayed else "discarded"
    return (name, verb, face) == (board.mover, kind, board.face(board.card))


def lost_points(board):
    return board.curve.value(board.number - 1) - board.curve.value(board.number)


def was_on_chop(board, then, holder, end):
    right_end = (end == "newest") == board.newest_chop
    return right_end and holder == board.mover and then.chop(board.seat) == board.card


def missed(board, mate, turn, holder, end):
    then = board.on(turn)
    is_last_chance = board.chances(board.card)[-1] == then.number
    return is_last_chance and then.mover == mate and was_on_chop(board, then, holder, end)


# What happened


@claim("NAME said CLUE")
def _(board, name, said, to):
    return name == board.mover and board.turn.move == board.clue(said, to)


@claim("NAME (played|misplayed|discarded) the FACE(?: from the deck)?")
def _(board, *said):
    return used(board, *said)


@claim("NAME discarded the (only|last) FACE(, which no clue had pointed at|, clued on TURNS)?")
def _(board, name, which, face, clause, turns):
    only = board.variant.copies[board.game.deck[board.card]] == 1
    clued = clause is None or board.clue_turns(board.card) == numbers(turns or "")
    last = board.is_last_copy(board.card) and only == (which == "only")
    return used(board, name, "discarded", face) and last and clued


@claim("NAME tried to play the (only |last )?FACE, but (.*)")
def _(board, name, which, face, state):
    pile = board.before.fireworks.pile_of(board.game.deck[board.card]).cards
    color, height = face.rsplit(" ", 1)[0], board.variant.label(pile[-1])[-1] if pile else None
    truth = f"the {color} firework " + (f"stood at {height}" if pile else "had not been started")
    if board.game.deck[board.card] in pile:
        truth = "that card had already been played"
    last = not which or board.is_last_copy(board.card)
    return used(board, name, "misplayed", face) and state == truth and last


# What the player could know


@claim("From the clues and the cards in sight, NAME could tell that it was critical")
def _(board, _name):
    return board.odds(board.card, board.before.fireworks.critical) == 1


@claim("NAME could not tell that it was critical")
def _(board, _name):
    return board.odds(board.card, board.before.fireworks.critical) < 1


@claim("NAME had no token, and only critical cards to discard")
def _(board, _name):
    return not board.before.has_token and all(map(board.before.is_critical, board.hand))


@claim("NAME could tell that this very card was sure to fit")
def _(board, _name):
    return board.card in board.sure_plays


@claim(
    "NAME could tell that SLOT was sure to (fit|be trash), so there was no need to take the risk"
)
def _(board, _name, slot, what):
    card = board.in_slot(slot)
    return card != board.card and card in (board.sure_plays if what == "fit" else board.sure_trash)


@claim("NAME could tell that some card in hand was sure to fit or to be trash, so .*")
def _(board, _name):
    return board.sure_plays or board.sure_trash


@claim(
    "NAME could tell that (?:(this very card)|SLOT) was sure to fit, and playing it would have "
    "kept more"
)
def _(board, _name, itself, slot):
    card = board.card if itself else board.in_slot(slot)
    kept = solve([board.before.after_unchecked(PlayMove(card))]).lower[0]
    named_once = bool(itself) == (card == board.card)
    return named_once and card in board.sure_plays and kept > board.curve.value(board.number)


@claim("A clued card is usually worth keeping, and NAME had (an unclued card|a token) .*")
def _(board, _name, what):
    had = board.before.has_token if what == "a token" else board.chop(board.seat) is not None
    return had and board.clue_turns(board.card)


@claim("It was not CHOP, which is the card that teammates watch")
def _(board, holder, end):
    return holder == board.mover and not was_on_chop(board, board, holder, end)


@claim("The chop, the FACE, was critical too")
def _(board, face):
    chop = board.chop(board.seat)
    return board.face(chop) == face and board.before.is_critical(chop)


@claim("Its twin was lost the turn before, so nobody had time to warn NAME, who had a token .*")
def _(board, _name):
    last = board.on(board.number - 1)
    twin = not last.turn.stacked and last.face(last.card) == board.face(board.card)
    return twin and board.before.has_token and not board.chances(board.card)


@claim("The card had been NAME's (oldest|newest) unclued card since turn NUMBER")
def _(board, name, end, turn):
    first, usual = int(turn), board.usual(board.number)
    since = [was_on_chop(usual, board.usual(n), name, end) for n in range(first, board.number + 1)]
    return all(since) and (first == 1 or board.usual(first - 1).chop(board.seat) != board.card)


@claim("Every card in NAME's hand was clued, none was known to be safe, and there was no token")
def _(board, _name):
    stuck = board.chop(board.seat) is None and not board.before.has_token
    return stuck and not board.sure_plays and not board.sure_trash


@claim("From NAME's seat, nothing that this card could be would have fitted")
def _(board, _name):
    return board.odds(board.card, board.before.fireworks.playable) == 0


@claim("Going by the clues and the cards in sight, it (?:ODDS to fit|was not sure to fit)")
def _(board, said):
    chance = board.odds(board.card, board.before.fireworks.playable)
    return 0 < chance < 1 and (said is None or says_percent(said, chance))


@claim("The deck was almost gone and a fuse was spare, so it (was a fair try|is not counted)")
def _(board, verdict):
    late = board.before.deck_size <= board.game.setup.seats + 1
    could_fit = board.odds(board.card, board.before.fireworks.playable) > 0
    fair = could_fit if verdict == "was a fair try" else not board.finding.fault
    return late and board.after.strikes < board.game.setup.rules.fuses and fair


@claim("The review cannot tell whose fault that was")
def _(board):
    return not board.finding.fault


# What teammates did


@claim("NAME could see it on CHOP on turn NUMBER and had a token to save it")
def _(board, mate, holder, end, turn):
    return missed(board, mate, turn, holder, end)


@claim("NAME had the last chance to save it, on turn NUMBER, when it was on CHOP")
def _(board, *said):
    return missed(board, *said)


@claim("NAME spent the last token on turn NUMBER, with it on CHOP")
def _(board, mate, turn, *chop):
    return missed(board, mate, turn, *chop) and not board.on(turn).after.has_token


@claim("NAME's clue on turn NUMBER moved CHOP onto it")
def _(board, mate, turn, *chop):
    then, following = board.on(turn), board.on(int(turn) + 1)
    was_elsewhere = then.after.pointed and then.chop(board.seat) != board.card
    moved = was_elsewhere and was_on_chop(board, following, *chop)
    return then.mover == mate and moved


@claim("No save was missed: (it had been clued|it was never|no teammate could|each turn).*")
def _(board, why):
    if why == "it had been clued":
        return board.clue_turns(board.card)
    danger = board.in_danger(board.card)
    tokens = [then for then in danger if then.before.has_token]
    truth = "each turn" if tokens else "no teammate could" if danger else "it was never"
    return why == truth and not board.chances(board.card)


@claim("(.*) pointed at it and at nothing playable or critical, which invited the play")
def _(board, clues):
    def misled(giver, turn):
        then = board.on(turn)
        worth = [
            c for c in then.after.pointed if then.after.is_playable(c) or then.after.is_critical(c)
        ]
        return then.mover == giver and board.card in then.after.pointed and not worth

    givers = re.findall(r"([A-Z][a-z]+)'s clue on turn (\d+)", clues)
    alone = {board.seat_of(giver) for giver, _ in givers} == set(board.finding.fault)
    return alone and all(misled(*giver) for giver in givers)


# Clues


def newly_pointed(board, face=None):
    new = [card for card in board.after.pointed if not board.clue_turns(card)]
    return [card for card in new if face in (None, board.face(card))]


def has_clued_copy_in_sight(board, card):
    return any(board.clue_turns(c) and c not in board.hand for c in board.held_copies(card))


@claim("NAME already knew everything that it said")
def _(board, name):
    return (
        board.seat_of(name) == board.turn.move.receiver
        and board.before.allowed == board.after.allowed
    )


@claim("It pointed at the FACE, but NAME could see a clued copy already")
def _(board, face, _name):
    return any(has_clued_copy_in_sight(board, card) for card in newly_pointed(board, face))


@claim("It newly pointed only at cards no longer needed, such as the FACE")
def _(board, face):
    return newly_pointed(board, face) and not any(map(board.before.is_needed, newly_pointed(board)))


@claim("It pointed at no new card, and let NAME be sure of no new play")
def _(board, name):
    playable, hand = board.before.fireworks.playable, board.before.hands[board.seat_of(name)]
    learned = [
        c for c in hand if board.odds(c, playable) < 1 == board.odds(c, playable, board.after)
    ]
    return not newly_pointed(board) and not learned


@claim("It cost a clue token and a turn")
def _(board):
    return board.before.clue_tokens - board.after.clue_tokens == 1


# Remarks


@claim("NAME said CLUE, saving the (?:only |last )?FACE on NAME's chop")
def _(board, name, said, to, face, holder):
    chop = board.chop(board.seat_of(holder))
    made = name == board.mover and board.turn.move == board.clue(said, to)
    return made and board.saves() and board.face(chop) == face and board.is_last_copy(chop)


@claim("It was useful, but it also pointed at the FACE, (which was trash.*|of which a copy .*)")
def _(board, face, why):
    (card, *_) = newly_pointed(board, face)
    if why == "which was trash":
        return not board.before.is_needed(card)
    return has_clued_copy_in_sight(board, card) or (
        "trash" in why and not board.before.is_needed(card)
    )


@claim("NAME discarded the FACE, which was clued and still needed")
def _(board, name, face):
    needed = board.clue_turns(board.card) and board.before.is_needed(board.card)
    return used(board, name, "discarded", face) and needed


@claim("(?:It was (playable|still needed), and n|N)o other copy was in a hand")
def _(board, worth):
    is_worth = board.before.is_playable if worth == "playable" else board.before.is_needed
    return is_worth(board.card) and not board.held_copies(board.card)


@claim("NAME discarded the FACE while (?:(that very card)|SLOT) was sure to fit")
def _(board, name, face, itself, slot):
    card = board.card if itself else board.in_slot(slot)
    sure = card in board.sure_plays and bool(itself) == (card == board.card)
    return used(board, name, "discarded", face) and sure


@claim("NAME discarded the FACE (blind|from chop)")
def _(board, name, face, how):
    true = (
        board.chop(board.seat) == board.card
        if how == "from chop"
        else not board.clue_turns(board.card)
    )
    return used(board, name, "discarded", face) and true


@claim("It (?:ODDS of being|could have been) critical, and a safe move was in hand")
def _(board, said):
    chance = board.odds(board.card, board.before.fireworks.critical)
    right_odds = chance > 0 and (said is None or says_percent(said, chance))
    return right_odds and (board.sure_plays or board.sure_trash)


@claim("It turned out not to be critical")
def _(board):
    return board.after.max_score == board.before.max_score


@claim("NAME could have clued it there on turn NUMBER")
def _(board, mate, turn):
    then = board.on(turn)
    not_taken = board.card not in then.after.pointed
    return (
        then.mover == mate
        and then.before.has_token
        and then.chop(board.seat) == board.card
        and not_taken
    )


# Costs


@claim(
    "That capped the (.*) firework at NUMBER of \\d cards(?: and cost POINTS|, but the team was "
    "already out of time for it, so it cost nothing (more)|: POINTS off the max score, and "
    "NUMBER off what there was still time to reach)"
)
def _(board, color, ceiling, same, nothing, off_max, off_reach):
    identity, fall = board.game.deck[board.card], board.turn.max_score_fall
    capped = board.after.fireworks.pile_of(identity).ceiling == int(ceiling)
    cost = (
        lost_points(board) if board.curve and board.curve.fall(board.number) is not None else fall
    )
    said = (fall, 0) if nothing else (int(same or off_max), int(same or off_reach))
    return board.face(board.card).startswith(color) and capped and said == (fall, cost)


@claim(
    "It burnt a fuse(, but cost no points|, but did not lower the max score| and, in hindsight, "
    "cost POINTS)"
)
def _(board, clause, points):
    harmless = board.turn.misplayed and not board.turn.max_score_fall
    if "max score" in clause:
        return harmless and board.game.last.ended != "strikeout"
    in_no_strikeout = points or board.game.last.ended != "strikeout"
    return harmless and in_no_strikeout and lost_points(board) == int(points or 0)


@claim("It burnt a fuse, on the way to the strikeout of turn NUMBER")
def _(board, turn):
    return board.turn.misplayed and board.on(turn).after.ended == "strikeout"


@claim(
    "That burnt the last fuse \\(misplays on TURNS\\) and ended the game, (?:at a cost of "
    "POINTS|POINTS short of the max score|when no more points were in reach)"
)
def _(board, turns, cost, short):
    strikes = [turn.number for turn in board.game.turns if turn.after.strikes > turn.before.strikes]
    if short or not board.curve:
        right = int(short or 0) == board.before.max_score - board.after.score
    else:
        right = lost_points(board) == int(cost or 0)
    return board.after.ended == "strikeout" and numbers(turns) == strikes and right


@claim("Only a perfect show counts here, so that ended the game at NUMBER")
def _(board, score):
    return board.after.ended == "lost_card" and board.after.score == int(score)


@claim("The best score still in reach fell from NUMBER to NUMBER")
def _(board, *scores):
    return list(map(int, scores)) == board.curve.lower[board.number - 1 : board.number + 1]


@claim(
    "Pace was NUMBER, so there was no turn to spare for a discard, and NAME had a (clue "
    "token|card that was sure to fit)"
)
def _(board, pace, _name, way):
    had = board.before.has_token if way == "clue token" else board.sure_plays
    return board.before.pace == int(pace) <= 0 and isinstance(board.turn.move, DiscardMove) and had


@claim("Its next copy was the (\\w+) card (?:from the bottom )?of the deck")
def _(board, place):
    places = ["last", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
    undrawn = [board.face(card) for card in range(board.before.drawn, len(board.game.deck))]
    from_bottom = len(undrawn) - undrawn.index(board.face(board.card))
    return from_bottom == places.index(place) + 1 and not board.held_copies(board.card)


# Hindsight


def line_of(board):
    return board.game.branch(board.number, board.curve.lines[board.number - 1])


@claim(
    "With every card in sight, NAME would (?:instead )?have (?:passed the turn with a "
    "clue|(played|misplayed|discarded) the FACE(?: from the deck)?), keeping NUMBER in reach"
)
def _(board, name, verb, face, score):
    line = line_of(board)
    first = type(board)(line, board.number)
    does = used(first, name, verb, face) if verb else isinstance(first.turn.move, ClueMove)
    misplay_explained = verb != "misplayed" or "on purpose" in board.text
    needed = verb in ("misplayed", "discarded") and first.before.is_needed(first.card)
    explained = misplay_explained and (not needed or "The card is needed" in board.text)
    return (
        does and explained and first.turn.move != board.turn.move and line.last.score >= int(score)
    )


@claim("That misplay is on purpose: (with every token available|it ends the deck).*")
def _(board, why):
    return board.before.deck_size == 1 if why == "it ends the deck" else board.before.tokens_full


@claim("The card is needed, but this line (plays another copy|reaches its score without it)")
def _(board, how):
    line = line_of(board)
    face = board.face(line.turn(board.number).card)
    played = any(turn.stacked and board.face(turn.card) == face for turn in line.turns)
    return played == (how == "plays another copy")
