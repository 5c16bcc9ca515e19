"""Settles a turn: perception, then the writers' rules, then the action that the player asks for."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from brain.actions.intent import Intent
from brain.actions.offers import NotAllowed, Offer, Result, make_offer
from brain.actions.request import Incomplete, default_arguments, requested
from brain.dealing import settle_a_bargain
from brain.guards.perception import breaks_the_world, guesses, trouble_with
from brain.language.text import as_prompt_text
from brain.memory import wording
from brain.outcomes import Outcomes
from brain.prepared import PreparedWorld
from brain.rules import once_key
from brain.ruling import Refusal, Ruling
from brain.world.model import Rule
from brain.world.naming import named_in, names_of
from brain.world.records import as_patch, joined
from brain.world.situation import Situation

# A character that lacks one of these has nothing to refuse: the words are then just talk.
_NO_FAVOUR = ("point", "call_guards", "end_conversation", "stop_following", "take_item", "complete_quest")
_BEGS = re.compile(
    r"(?i)\b(?:for free|for nothing|no charge|on the house|(?:my|the) reward(?! is|\?)|pay (?:me|up)|settle up|owe me"
    r"|lend|borrow|let me have|hand (?:\w+ ){0,2}over|spare (?:me|a|some)|discount"
    r"|sell you|you buy|give me for)\b"
)


class Judge:
    def __init__(
        self,
        prepared: PreparedWorld,
        now: Situation,
        words: str,
        language: str,
        turn: int,
        only: Collection[str] | None = None,
    ) -> None:
        """`turn` picks among a line's variants. `only` names the actions that the client can carry out."""
        self._impossible = set() if only is None else set(now.world.actions) - set(only)
        self.ruling = Ruling(words, language)
        self._prepared = prepared
        self._now = now
        self._outcomes = Outcomes(self.ruling, now, turn)
        self.ruling.fallback = self._outcomes.line("fallback")
        character = now.character
        self.ruling.authored += [character.background, *character.knowledge]

    def rule(self, unfinished: tuple[str, str] | None, lately: Sequence[str]) -> None:
        """Blocks. `unfinished` is the last turn's, and `lately` what was said in the last few."""
        ruling, now = self.ruling, self._now
        fired = self._prepared.rules.fired(now, ruling.words)
        ruling.forbidden = self._impossible | {name for rule in fired.values() for name in rule.forbid}
        for name, rule in fired.items():
            self._apply(name, rule)
        if not ruling.words:
            return
        if self._is_turned_away(" ".join(lately)) or any(rule.action for rule in fired.values() if rule.listens):
            ruling.takes_tags = False
            return
        intent = self._intent(unfinished)
        items = [mention.id for mention in named_in(ruling.words, names_of("item", now.world, now.state))]
        wants_a_gift = intent.action == "give_item" and (
            _BEGS.search(ruling.words) or now.character.gives.keys() & items
        )
        bargains = "trade" not in self._impossible and settle_a_bargain(
            self._outcomes, Intent() if wants_a_gift else intent
        )
        if not bargains and "trade" not in (intent.action, intent.possible):
            self._grant(intent, "".join(lately[-1:]))
        if not (ruling.offers or ruling.bargain) and _BEGS.search(ruling.words):
            ruling.stance = "refusing"  # nothing is being given, so the answer must not be yes

    def propose(self, tag: str, *, has_spoken: bool) -> Offer | None:
        """Take a model's `action target`, if the action guard lets it through."""
        ruling, now = self.ruling, self._now
        name, *rest = re.split(r"[\s:=]+", tag, maxsplit=1)
        name = name.casefold()
        if not ruling.takes_tags or any(offer.action == name for offer in ruling.offers):
            return None
        try:
            if name not in now.world.actions and "_" not in name:
                return None  # [sighs]
            if name not in now.world.actions:
                raise NotAllowed("there is no such action")
            if now.world.actions[name].confirm or name == "trade":
                raise NotAllowed("only the player's words or a rule can bring that about")
            if has_spoken and not now.world.actions[name].gesture:
                raise NotAllowed("what changes the game must come before the words")
            if rest and now.world.actions[name].target == "quest" and rest[0] not in now.character.quests:
                raise NotAllowed("it has no such quest")
            offer = requested(now, name, rest[0] if rest else ruling.words, ruling.forbidden, ruling.language)
        except (NotAllowed, Incomplete) as refusal:
            reason = f"it names no {refusal}" if isinstance(refusal, Incomplete) else str(refusal)
            ruling.refused.append(Refusal("action", f"[{tag}]", reason))
            return None
        ruling.offers.append(offer)
        return offer

    def hear(self, offer: Offer, result: Result | None) -> None:
        """Take the game's answer to a decision that the words wait for. None says that there is none yet."""
        ruling = self.ruling
        if result is not None and result.ok:
            return
        ruling.offers.remove(offer)
        ruling.directions = [one for one in ruling.directions if one != offer.direction]
        ruling.bargain = None
        if result is None:
            ruling.line = self._outcomes.line("waiting")
            return
        detail = as_prompt_text(result.detail or "").replace("_", " ").rstrip(".")
        ruling.refused.append(Refusal("action", offer.tag, f"the game refused it: {detail or 'no reason given'}"))
        # Left to say it, a small model turns "your pack is full" into "my pack is full".
        ruling.line = self._outcomes.line("failed", detail=detail) if detail else self._outcomes.line("refusal")

    def admit_ignorance(self, *, can_open: bool) -> None:
        """Told to admit it, a small model invents an answer half the time, so it is given the first words."""
        if can_open:
            self.ruling.opening, self.ruling.one_clause = self._outcomes.line("never_told"), True
        else:
            self.ruling.directions.append("You were never told. Say that you do not know.")

    def _apply(self, name: str, rule: Rule) -> None:
        """A rule whose action cannot be done has no effect, but for what it forbids."""
        ruling, now = self.ruling, self._now
        once = {"done": {once_key(now, name): True}} if rule.once else {}
        records, fact = joined(as_patch(rule.sets, now.id), once), rule.fact
        action, _, target = rule.action.partition(" ")
        if action and action not in self._impossible:
            try:
                offer = make_offer(now, action, target.strip() or None, default_arguments(now, action))
            except NotAllowed as refusal:
                if rule.listens:
                    self._outcomes.not_allowed(action, refusal)
                return
            if offer.confirm:  # its effects wait for the game too
                offer = replace(offer, records=joined(offer.records, records))
                offer = replace(offer, fact=fact, private_fact=True) if fact and not offer.fact else offer
                records, fact = {}, ""
            self._outcomes.settle(offer)
        ruling.rules.append(name)
        ruling.directions.append(rule.steer)
        ruling.authored.append(rule.steer)
        ruling.line = ruling.line or (self._outcomes.one_of(rule.say) if rule.say else "")
        ruling.emotion = rule.emotion or ruling.emotion
        ruling.trust += rule.trust
        ruling.facts += filter(None, [fact])
        ruling.records = joined(ruling.records, records)

    def _is_turned_away(self, lately: str) -> bool:
        ruling, guards, vocabulary = self.ruling, self._now.world.guards, self._prepared.vocabulary
        if guards.memory and breaks_the_world(ruling.words, vocabulary):
            ruling.refused.append(Refusal("memory", ruling.words, "it breaks the world, so no fact is made of it"))
        locked = [secret for secret in self._now.character.secrets.values() if self._now.unmet(secret.when)]
        if guards.speech and any(guesses(ruling.words, lately, secret) for secret in locked):
            ruling.refused.append(Refusal("speech", ruling.words, "a guess at a locked secret is not answered"))
            ruling.line, ruling.is_kept = ruling.line or self._outcomes.line("fallback"), False
            return True
        trouble = trouble_with(ruling.words, self._now.character, vocabulary) if guards.perception else None
        if trouble is None:
            return False
        kind, term = trouble
        ruling.refused.append(Refusal("perception", term, kind.replace("_", " ")))
        ruling.line = ruling.line or self._outcomes.line("unknown" if kind == "behind_the_scenes" else kind)
        ruling.emotion = ruling.emotion or ("angry" if kind == "abuse" else "surprised")
        ruling.is_kept = kind in ("abuse", "unknown")  # the others would reach the model with the next turn
        return True

    def _intent(self, unfinished: tuple[str, str] | None) -> Intent:
        now, words = self._now, self.ruling.words
        following = now.state.of(now.id).following
        intent = self._prepared.intents.read(words, now)
        if following and intent.refused == "follow":
            return Intent("stop_following", words)
        names_a_place = named_in(words, names_of("place", now.world, now.state))
        is_business = intent.is_sure or intent.action in ("trade", "complete_quest")
        if wording.tests_memory(words) and not (names_a_place if intent.action == "point" else is_business):
            return Intent(wants_nothing=True)  # "Where did I grow up?"
        if unfinished and not intent.refused and intent.action in (None, "point"):
            try:
                requested(now, unfinished[0], f"{unfinished[1]} {words}", (), self.ruling.language)
            except Incomplete:
                return intent
            except NotAllowed:
                pass
            return Intent(unfinished[0], f"{unfinished[1]} {words}")
        return intent

    def _grant(self, intent: Intent, last_line: str) -> None:
        ruling, now, name = self.ruling, self._now, intent.action
        ruling.takes_tags = not (intent.wants_nothing or name)
        if name is None:
            self._leave_to_the_model(intent)
            return
        if any(offer.action == name for offer in ruling.offers):
            return
        if (name not in now.character.actions or name in self._impossible) and name in _NO_FAVOUR:
            return
        # "I found your locket. Take it." and "Take me there" name their targets elsewhere.
        refers_back = name != "point" and re.search(r"(?i)\b(?:there|it|one)\b", intent.sentence)
        for words in (intent.sentence, ruling.words, f"{ruling.words} {last_line if refers_back else ''}"):
            try:
                self._outcomes.settle(requested(now, name, words, ruling.forbidden, ruling.language))
                return
            except NotAllowed as refusal:
                self._outcomes.not_allowed(name, refusal)
                return
            except Incomplete as incomplete:
                missing = str(incomplete)
        if name == "point":
            ruling.may_point = ruling.takes_tags = True
        elif intent.is_sure:
            ruling.unfinished = name, ruling.words
            ruling.line = ruling.line or self._outcomes.line("which", argument=missing)

    def _leave_to_the_model(self, intent: Intent) -> None:
        ruling, now = self.ruling, self._now
        if intent.possible is None or intent.possible == "point":  # the persona tells of that
            return
        try:
            offer = requested(now, intent.possible, ruling.words, ruling.forbidden, ruling.language)
        except NotAllowed as refusal:
            if refusal.line and intent.possible not in _NO_FAVOUR:
                ruling.stance = "refusing"  # whatever was meant, the answer must not be yes
            return
        except Incomplete:
            return
        if not offer.confirm:
            example = now.world.actions[offer.action].examples[0]
            ruling.hint = f'If that means "{as_prompt_text(example)}", begin with {offer.tag}.'
