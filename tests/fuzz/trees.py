"""Mutates JSON and YAML as trees. Byte by byte, nearly every input would be refused at the first step."""

import json
import random

import yaml

_VALUES = [None, True, False, 0, -1, 2.5, 1e308, 2**63, 2**64, 10**30, "", " ", "\0", "\ud800", "a" * 300, [], {}, [[]]]
_VALUES += [
    "0001-01-01T00:00:00+23:59",
    "9999-12-31T23:59:59-23:59",
    "1e999",
    "nan",
    str(2**64),
    "5",
    "a.b",
    "{x}",
    "(",
    "'",
    "٣",
]


def mutated(data, seed, keys, mutate_bytes):
    """`data` with one node changed, or None if it is no tree."""
    pick = random.Random(seed).choice
    try:
        tree = json.loads(data) if data.startswith(b"{") else json.loads(json.dumps(yaml.safe_load(data)))
        slots = list(_slots(tree))
        (holder, key), (other, other_key) = pick(slots), pick(slots)
    except Exception:
        return None
    value = json.loads(json.dumps(pick([pick(_VALUES), pick(keys), other[other_key], {pick(keys): pick(_VALUES)}])))
    change = pick(["replace", "add", "delete", "edit"])
    if change == "delete":
        del holder[key]
    elif change == "edit" and isinstance(holder[key], str):
        holder[key] = mutate_bytes(holder[key].encode(errors="ignore"), 80).decode(errors="ignore")
    elif change == "add" and isinstance(holder, dict):
        holder[pick(keys)] = value
    else:
        holder[key] = value
    return json.dumps(tree).encode()


def _slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _slots(node[key])
