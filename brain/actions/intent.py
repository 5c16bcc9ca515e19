"""Which action the player's words ask for, by their nearest example phrase. It takes milliseconds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from brain.actions.offers import Offer, named_in
from brain.embedding import Embedder

_LIKELY = 0.55
_SURELY_NOTHING = 0.5
_NEGATION = re.compile(
    r"(?i)(?<!why )\b(?:don't|do not|not|no need|never|won't)\b(?! (?:know|find|sure|remember|suppose|seem))|^\W*stop\b"
)
_SENTENCE = re.compile(r"[^.!?;]+[.!?;]*")


@dataclass(frozen=True)
class Intent:
    action: str | None = None
    offer: Offer | None = None
    """None if the words name no target, which leaves the choice to the reply."""
    wants_nothing: bool = False
    """The words are so plainly small talk or a refusal that the model's own tags are not believed."""
    refused: str | None = None
    """The action that the words ask not to be done."""


class IntentReader:
    def __init__(self, embedder: Embedder) -> None:
        examples = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text(encoding="utf-8"))
        self._embedder = embedder
        self._actions = [action for action, phrases in examples.items() for _ in phrases]
        self._vectors = embedder.embed([phrase for phrases in examples.values() for phrase in phrases])

    def read(self, text: str, offers: Sequence[Offer]) -> Intent:
        """Blocks. Of several sentences, the last that asks for something wins, unless it is taken back."""
        sentences = _SENTENCE.findall(text.replace("’", "'"))[-3:]
        intents = [self._read_sentence(sentence.strip(), offers) for sentence in sentences]
        refused: set[str | None] = set()
        for intent in reversed(intents):
            if intent.action and intent.action not in refused:
                return intent
            refused.add(intent.refused)
        return Intent(wants_nothing=any(refused) or all(intent.wants_nothing for intent in intents))

    def _read_sentence(self, sentence: str, offers: Sequence[Offer]) -> Intent:
        places = named_in(sentence, [offer for offer in offers if offer.gesture])
        general = sentence
        for _, match in places:
            general = general.replace(match[0], "place")
        scores = self._vectors @ self._embedder.embed([general])[0]
        action, score = self._actions[int(scores.argmax())], float(scores.max())
        if action == "none":
            return Intent(wants_nothing=score >= _SURELY_NOTHING)
        if score < _LIKELY:
            return Intent()
        # In "I'm not from here, where is the inn?" the denial belongs to another clause.
        clauses = re.split(r",|\b(?:but|so)\b", sentence)
        if _NEGATION.search(clauses[-1] if sentence.endswith("?") else sentence):
            return Intent(wants_nothing=True, refused=action)
        candidates = [offer for offer in offers if offer.action == action]
        if not candidates:
            return Intent()
        if named := named_in(sentence, candidates):
            # "How do I get from the forge to the tavern?"
            goals = [o for o, at in named if not re.search(r"(?i)\bfrom (the )?$", sentence[: at.start()])]
            return Intent(action, goals[0] if goals else None)
        return Intent(action, None if candidates[0].gesture else candidates[0])
