"""What one turn leaves in the journal."""

from typing import Any

from brain.actions import deeds
from brain.actions.offers import Decision
from brain.dealing import names_the_price
from brain.language.text import as_prompt_text
from brain.memory import wording
from brain.memory.entry import Details, Entry
from brain.mind import Mind, Notes
from brain.ruling import Ruling
from brain.world.records import Patch, changes_of, joined


class Record:
    def __init__(self, mind: Mind, ruling: Ruling) -> None:
        self._mind = mind
        self._ruling = ruling
        self._judged_on = mind.history.state
        self._begun: list[Entry] | None = None  # the player's words and what the rules made of them, once journalled
        self._decisions: list[Decision] = []

    async def act(self, decision: Decision, message: dict[str, Any] | None) -> None:
        """Journal a decision. `message` is to be sent again until the game answers; None takes it as done."""
        history, offer = self._mind.history, decision.offer
        begun, records = self._beginning()
        stored = deeds.as_stored(decision, self._mind.id, history)
        waits = offer.confirm and message is not None
        entries, changed = ([], {}) if waits else deeds.carried_out(stored, history)
        sent = stored | {"message": message} if message is not None and not offer.gesture else None
        history.results[decision.id] = decision.result
        judged = changes_of(offer.records, self._judged_on)
        await history.write([*begun, *entries], records=joined(records, changed), sent=sent, judged=judged)
        self._judged_on = history.state
        self._begun = self._begun or begun
        self._decisions.append(decision)

    async def close(self, spoken: str, notes: Notes, *, whole: bool, authored: bool) -> None:
        """Journal the turn, with only as much of the reply as the player heard."""
        mind, ruling, name = self._mind, self._ruling, self._mind.character.name
        # Cut off before its decision left, a turn leaves the rules to fire again.
        unsettled = bool(ruling.offers) and not self._decisions
        entries, records = self._beginning(with_rules=not unsettled)
        if not (ruling.is_kept and (ruling.words or spoken)):
            if entries or records:
                await mind.history.write(entries, records=records)
            return
        heard = [entry for entry in (*(self._begun or ()), *entries) if entry.kind == "heard"]
        grounds = [*heard, *notes.recalled, *notes.news]
        said = []
        if spoken:
            said = [mind.entry("said", spoken, sources=_ids(grounds), details=Details(speaker=name, authored=authored))]
        # A deed whose announcement was cut short is left uncited, and so is told as news in the next turn.
        announced = {one.id for one in self._decisions if one.offer.gesture or (whole and _was_answered(one))}
        done = [event for event in mind.memory.events if event.ref in announced]
        gestures = "".join(f" {one.offer.tag}" for one in self._decisions if one.offer.gesture)
        details = Details(
            user=notes.before(ruling.words, "" if unsettled else ruling.direction) or "...",
            assistant=as_prompt_text(spoken) + ("" if whole else "...") + gestures,
            told=notes.told,
        )
        line = " ".join(
            f"{who}: {as_prompt_text(text)}" for who, text in (("Player", ruling.words), (name, spoken)) if text
        )
        cited = _ids([*grounds, *said, *done, *notes.drawn_from])
        weight = max([wording.importance_of(ruling.words), *(deed.importance for deed in done)])
        turn = mind.entry("turn", line, importance=weight, sources=cited, details=details)
        mind.note_turn(last=any(one.offer.action == "end_conversation" for one in self._decisions))
        mind.unfinished = ruling.unfinished
        await mind.history.write([*entries, *said, turn], records=joined(records, self._bargain(spoken)))

    def _beginning(self, *, with_rules: bool = True) -> tuple[list[Entry], Patch]:
        """What goes with the turn's first write."""
        mind, ruling = self._mind, self._ruling
        if self._decisions:
            return [], {}
        entries = []
        if ruling.words and ruling.is_kept:
            weight = wording.importance_of(ruling.words)
            entries.append(mind.entry("heard", ruling.words, importance=weight, details=Details(speaker="Player")))
        if not with_rules:
            return entries, {}
        cause, known = _ids(entries), {fact.text for fact in mind.facts()}
        if change := max(-10, min(10, ruling.trust)):
            entries.append(mind.entry("card", "", sources=cause, details=Details(trust=change)))
        for fact in (fact for fact in ruling.facts if fact not in known):
            entries.append(mind.entry("fact", fact, importance=8, sources=cause, details=Details(authored=True)))
        return entries, ruling.records

    def _bargain(self, spoken: str) -> Patch:
        """Only a price that the player heard can be accepted, and by a bare "Yes" only straight away."""
        ruling, mind = self._ruling, self._mind
        standing, named = mind.history.state.of(mind.id).bargain, ruling.bargain
        trading = any(one.offer.action == "trade" for one in self._decisions)
        if named and not trading and (ruling.bid == named.price or names_the_price(spoken, named.price, mind.language)):
            return {"characters": {mind.id: {"bargain": named.model_dump()}}}
        # A sale that the game refused is not tried again on "Oh, okay".
        if standing and standing.open and (trading or standing != named):
            return {"characters": {mind.id: {"bargain": {"open": False}}}}
        return {}


def _was_answered(decision: Decision) -> bool:
    result = decision.result
    return not decision.offer.confirm or (result.done() and result.result() is not None)


def _ids(entries: list[Entry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entry.id for entry in entries))
