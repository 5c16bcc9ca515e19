"""Which action the player's words ask for, and whether they mean it. It takes milliseconds."""

from dataclasses import dataclass, replace
from typing import Literal

from brain.actions.arguments import Named, named_by
from brain.actions.kind import UNLIKELY, kind_of
from brain.embedding import Embedder
from brain.language.classifier import Classifier, Score, learnt, top
from brain.world.model import World
from brain.world.naming import masked
from brain.world.situation import Situation
from brain.world.state import WorldState

Consent = Literal["given", "unsure", "none"]

_SMALL_TALK = "small_talk"
_REGRESSION_SHARE = 0.5
_POSSIBLE, _LIKELY, _SURE = 0.27, 0.36, 0.5  # an action's score
_PLAIN, _MAYBE = 0.55, 0.3  # a mood's fit
_SENTENCES_READ = 3


@dataclass(frozen=True)
class Request:
    action: str | None = None
    score: float = 1
    consent: Consent = "none"
    """Whether the words are enough to spend, give away or use up something."""
    named: tuple[Named, ...] = ()
    """Where to look for its target and arguments, the likeliest place first."""
    sentence: str = ""
    possible: str | None = None
    """An action that the words may ask for, which is left to the model."""
    wants_nothing: bool = False
    """The words are so plainly small talk or a refusal that the model's own tags are not believed."""
    refused: str | None = None
    """The action that the words ask not to be done."""

    @property
    def is_sure(self) -> bool:
        return self.action is not None and self.score >= _SURE


def general(sentence: str, now: Situation) -> str:
    """With the world's names taken out, as the examples are written."""
    language = now.language
    for name in (word for one in now.world.characters.values() for word in (one.name, *one.name.split()[:2])):
        sentence = language.unaddressed(sentence, name) if name.casefold() in sentence.casefold() else sentence
    sentence = masked(sentence, now.names("item"), language.text("requests.stand_ins.item"))
    return masked(sentence, now.names("place"), language.text("requests.stand_ins.place"))


class RequestReader:
    """One classifier tells what a sentence is about, and another whether it asks, supposes, tells or refuses."""

    def __init__(self, world: World, embedder: Embedder) -> None:
        """Blocks."""
        start = Situation(world, WorldState(), "")
        written = {name: one.examples for name, one in world.actions.items() if not kind_of(name).is_bargained}
        own = {name: [general(one, start) for one in listed] for name, listed in written.items()}
        own[_SMALL_TALK] = [general(one, start) for one in (*world.small_talk, *own.get(_SMALL_TALK, ()))]
        self._actions = learnt(start.language.examples("actions"), embedder, own)
        self._moods: Classifier = learnt(start.language.examples("moods"), embedder)

    def read(self, text: str, now: Situation) -> Request:
        """Blocks. Of several sentences, the one that asks most plainly wins, unless a later one takes it back."""
        sentences = now.language.sentences(text)[-_SENTENCES_READ:]
        named = named_by(text, now)
        priors = {}
        for kind in map(kind_of, now.world.actions):
            has_it = kind.name in now.character.actions or kind.is_permitted(now, named)
            priors[kind.name] = min(kind.prior(now, text, named), 1 if has_it else UNLIKELY)
        priors[_SMALL_TALK] = UNLIKELY  # it has the most examples, so one of them is always near
        read = [self._sentence(sentence, now, priors) for sentence in sentences]
        asked = [self._unless_taken_back(one, read[at + 1 :], now) for at, one in enumerate(read) if one.action]
        if asked := [one for one in asked if one.action]:  # "Open the gate. Goodbye."
            best = max(
                asked, key=lambda one: (one.is_sure and not kind_of(str(one.action)).ends_conversation, one.score)
            )
            return replace(best, named=(named_by(best.sentence, now), named))
        refused = next((one.refused for one in read if one.refused), None)
        if refused or all(one.wants_nothing or one.action for one in read):
            return Request(wants_nothing=True, refused=refused)
        return replace(next((one for one in reversed(read) if one.possible), Request()), named=(named,))

    def _unless_taken_back(self, request: Request, later: list[Request], now: Situation) -> Request:
        for one in (one for one in later if not one.action and now.language.has_pack):
            mood, fit = top(self._moods.fits(general(one.sentence, now)))
            if one.refused == request.action or now.language.supposes(one.sentence):
                return Request()
            if mood in ("refusal", "condition") and fit >= _PLAIN:
                return Request() if len(one.sentence.split()) <= 4 else replace(request, consent="unsure")
        return request

    def _sentence(self, sentence: str, now: Situation, priors: dict[str, float]) -> Request:
        plain = general(sentence, now)
        scores = self._actions.scores(plain)
        action, score = top({name: _weighed(one) + priors[name] for name, one in scores.items() if name in priors})
        if action == _SMALL_TALK or score < _POSSIBLE:
            return Request(sentence=sentence, wants_nothing=score >= _LIKELY)
        consent: Consent = "given" if score >= _SURE else "unsure"
        if now.language.has_pack:
            fits = self._moods.fits(plain)
            mood, fit = top(fits)
            # A writer's examples show how the action is asked for: by an accusation, perhaps, or by a question.
            like_its_example = top(self._moods.fits(scores[action].nearest))[0]
            wanted = {"request", like_its_example, *kind_of(action).moods}
            if mood not in {*wanted, "remark"} and fit - max(fits[one] for one in wanted) >= _MAYBE:
                return Request(sentence=sentence, wants_nothing=True, refused=action if mood == "refusal" else None)
            asks = fits["request"] if score < _SURE else sum(fits[one] for one in wanted)
            is_hedged = now.language.hedges(sentence) and not now.language.hedges(scores[action].nearest)
            is_plain = asks >= _PLAIN and score >= _LIKELY and not is_hedged
            consent = "given" if is_plain else "unsure" if asks >= _MAYBE else "none"
        if score < _LIKELY:
            return Request(sentence=sentence, possible=action)
        return Request(action, score, consent, sentence=sentence)


def _weighed(score: Score) -> float:
    return (1 - _REGRESSION_SHARE) * score.nearness + _REGRESSION_SHARE * score.fit
