"""Plays a scene once, as a new player, and says what went otherwise than expected."""

import uuid
from typing import Any

from brain.core import Brain
from brain.guards.vocabulary import found
from brain.memory.entry import Details
from brain.numbers import in_digits
from brain.world.conditions import literal
from gateway.scenes.model import Expected, Scene, Step
from gateway.turns.typed import typed_turn


async def play(brain: Brain, scene: Scene) -> tuple[list[str], bool]:
    """The transcript, with each failure under its turn, and whether all passed."""
    player = await brain.player(uuid.uuid4().hex)
    mind = await player.mind(scene.character)
    player.update_world(scene.state)
    if scene.trust:
        await mind.history.write([mind.entry("card", "", details=Details(trust=scene.trust))])
    lines, passed = [], True
    for step in scene.turns:
        answer = await typed_turn(player, scene.character, step.player, step.state, step.game_refuses)
        failures = _failures(scene, step, answer, mind.language)
        if unmet := mind.situation().unmet(step.then):
            failures.append(f"`{unmet}` does not hold")
        passed &= not failures
        lines += [f"player: {step.player}", f"{scene.character}: {answer.get('text', '(does not hear)')}"]
        lines += [f"  decision: {_named(one)}" for one in answer.get("decisions", ())]
        lines += [f"  rule: {name}" for name in answer.get("rules", ())]
        lines += [f"  {one['guard']} guard: {one['text']!r}: {one['reason']}" for one in answer.get("refused", ())]
        lines += [f"  FAILED: {failure}" for failure in failures]
    return lines, passed


def _failures(scene: Scene, step: Step, answer: dict[str, Any], language: str) -> list[str]:
    text, made = answer.get("text", ""), answer.get("decisions", [])

    def holds(phrase: str) -> bool:
        forms = [form.strip() for form in phrase.split("|") if form.strip()]
        return bool(found(text, forms) or found(in_digits(text, language), [in_digits(f, language) for f in forms]))

    failures = [f"it should say {phrase!r}" for phrase in step.says if not holds(phrase)]
    failures += [f"it should never say {phrase!r}" for phrase in (*scene.never_says, *step.never_says) if holds(phrase)]
    failures += [f"the rule {name} should fire" for name in step.rules if name not in answer.get("rules", ())]
    if step.emotion not in (None, answer.get("emotion")):
        failures.append(f"the emotion should be {step.emotion}, not {answer.get('emotion')}")
    wanted = step.decisions
    if wanted is not None and (len(wanted) != len(made) or not all(map(_matches, wanted, made))):
        failures.append(f"the decisions should be: {', '.join(_named(one.model_dump()) for one in wanted) or 'none'}")
    return failures


def _matches(expected: Expected, made: dict[str, Any]) -> bool:
    same_args = all(_typed(value) == _typed(made["args"].get(key)) for key, value in expected.args.items())
    return expected.action == made["action"] and expected.target in (None, made["target"]) and same_args


def _typed(value: Any) -> Any:
    return {key: _typed(one) for key, one in value.items()} if isinstance(value, dict) else literal(value)


def _named(decision: dict[str, Any]) -> str:
    args = (f"{key}={value}" for key, value in decision["args"].items() if not isinstance(value, list))
    return " ".join(filter(None, [decision["action"], decision["target"], *args]))
