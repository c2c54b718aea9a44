"""One seeded game, written in each outside format by that format's own description."""

import json
import random
import struct

import pyspiel

from analyzer import api
from analyzer.replay.game import replay
from analyzer.rules.moves import ClueMove, PlayMove
from benchmarks import peer
from benchmarks.generator import game_log
from tests.helpers import export_of, sample

LOG = game_log(3, variant="No Variant")
GAME = replay(LOG)


def openspiel_state(game=GAME):
    state = peer.load_game(game.setup.seats).new_initial_state()
    for actions in peer.script(game):
        for action in actions:
            state.apply_action(action)
    return state


def openspiel_text():
    state = openspiel_state()
    return pyspiel.serialize_game_and_state(state.get_game(), state)


def safetensors():
    actions = [[30] * 3 for _ in range(89)]
    for turn, (position, move) in enumerate(zip(GAME.positions, GAME.moves, strict=False)):
        actions[turn][turn % 3] = peer.action_id(position, move)
    arrays = {
        "decks": ([1, 50, 2], [n for card in GAME.deck for n in divmod(card, 5)]),
        "actions": ([1, 89, 3], [n for turn in actions for n in turn]),
        "num_actions": ([1], [len(GAME.moves)]),
        "game_ids": ([1], [77]),
    }
    header, body = {}, b""
    for name, (shape, values) in arrays.items():
        offsets = [len(body), len(body) + 4 * len(values)]
        header[name] = {"dtype": "I32", "shape": shape, "data_offsets": offsets}
        body += struct.pack(f"<{len(values)}i", *values)
    text = json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + body


def old_export(generation):
    data = export_of(LOG)
    data["deck"] = [{"suit": card["suitIndex"], "rank": card["rank"]} for card in data["deck"]]
    if generation == 1:
        data["variant"], data["firstPlayer"] = data.pop("options")["variant"], 0
        data["actions"] = [
            {
                "type": "clue",
                "target": move.receiver,
                "clue": {"type": int(move.clue < 5), "value": action["value"]},
            }
            if isinstance(move, ClueMove)
            else {"type": 1 if isinstance(move, PlayMove) else "discard", "target": move.card}
            for move, action in zip(GAME.moves, data["actions"], strict=True)
        ]
    return json.dumps(data)


def pyhanabi_deck(seed=4):
    deck = [(color, rank) for color in range(5) for rank in (1, 1, 1, 2, 2, 3, 3, 4, 4, 5)]
    source = random.Random(seed)
    for n in range(49, 0, -1):
        other = int(source.random() * (n + 1))
        deck[n], deck[other] = deck[other], deck[n]
    return deck


def pyhanabi_text():
    deck = pyhanabi_deck()
    return (
        f"Treatment: ('bot', 4)\n{deck[10:]}\n"
        "MOVE: 0 3 0 None None None\nsome prose\n"
        f"MOVE: 1 0 None 0 {deck[1][0]} None\n"
        f"MOVE: 0 1 None 1 None {deck[5][1]}\n"
        "MOVE: 1 2 4 1 None None\nScore 0\n"
    )


def partly_known_export():
    data = export_of(LOG.model_copy(update={"actions": LOG.actions[:20]}))
    position = GAME.positions[20]
    data["deck"] = data["deck"][: position.drawn]
    for card in position.hands[0]:
        data["deck"][card] = {"suitIndex": -1, "rank": -1}
    data["actions"].append({"type": 4, "target": 0, "value": 4})
    return json.dumps(data | {"notes": [["mine?"], [], []], "id": 5, "seed": "p3v0s1"})


EXAMPLES = {
    "native": api.convert(LOG, "native").text,
    "hanab.live": api.convert(LOG, "hanab-live").text,
    "format 1": old_export(1),
    "format 2": old_export(2),
    "partly known": partly_known_export(),
    "link": api.convert(LOG, "link").text,
    "text": sample("table")
    .read_text()
    .split("\nhand ")[0]
    .replace("\nAlice plays", "\nBob arranges 1 2 3 4 5\nAlice plays", 1),
    "openspiel": openspiel_text(),
    "openspiel history": str(openspiel_state().history()),
    "ah2ac2": safetensors(),
    "pyhanabi": pyhanabi_text(),
}
