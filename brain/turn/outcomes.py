"""What was granted or refused, as a piece of a plan that also tells how the character is to say so."""

import re

from brain.actions.act import Act, NotAllowed
from brain.actions.kind import kind_of
from brain.turn.values import Plan, Refusal, Telling
from brain.world.situation import Situation


def doing(*acts: Act) -> Plan:
    plan = Plan(acts)
    for act in acts:
        kind, told = kind_of(act.action), (act.direction,)
        plan |= Plan(tell=Telling(directions=told, authored=told, gist=act.gist, fallback=act.fallback))
        plan |= Plan(tell=Telling(stance=kind.stance, emotion=kind.emotion))
    return plan


def saying(line: str) -> Plan:
    return Plan(tell=Telling((line,)))


def refusing(direction: str, line: str) -> Plan:
    # A small model agrees to anything, unless it finds that it has begun to refuse.
    opening = re.split(r"(?<=[,.:;!])\s", line)[0]
    return Plan(takes_tags=False, tell=Telling((), (direction,), opening=opening, stance="refusing", fallback=line))


def not_allowed(now: Situation, action: str, refusal: NotAllowed, **blanks: str) -> Plan:
    noted = Plan(refused=(Refusal("action", f"[{action}]", str(refusal)),))
    direction = now.language.text("prompt.refuse") if refusal.direction is None else refusal.direction
    if not refusal.line:
        return noted | Plan(tell=Telling(directions=(direction,)))
    own = now.world.actions[action].refusal if refusal.line == "refusal" else ()
    blanks = {"item": now.language.text("grammar.more")} | blanks
    return noted | refusing(direction, now.one_of(own) if own else now.line(refusal.line, **blanks))
