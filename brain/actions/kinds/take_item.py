from contextlib import suppress

from brain.actions import quests
from brain.actions.act import Incomplete, NotAllowed
from brain.actions.kind import EXPECTED, MOOT, UNLIKELY, Act, Kind, Named, Situation, done, require_held


class TakeItem(Kind):
    target, confirm, is_a_favour = "item", True, False
    consent = 1.08  # its prior has the item named, and in the pack

    def prior(self, now: Situation, text: str, named: Named) -> float:
        if not named.all("item") or now.language.has("requests.is_business", text):
            return MOOT
        return EXPECTED if any(now.state.inventory.get(item, 0) > 0 for item in named.all("item")) else UNLIKELY

    def is_permitted(self, now: Situation, named: Named) -> bool:
        is_proof = (quests.is_shown(now, key, named) for key in now.character.quests)
        return now.may(self.name) or (now.may("complete_quest") and any(is_proof))

    def acts(self, now: Situation, named: Named) -> list[Act]:
        held = (item for item in named.all("item") if now.state.inventory.get(item, 0) > 0)
        item = next(held, named.first("item"))
        for key in now.character.quests:
            if item and quests.waits_for(now, key, item):
                return quests.hand_in(now, key, named)
            with suppress(NotAllowed):
                if quests.is_shown(now, key, named):
                    return quests.hand_in(now, key, named)
        if item is None:
            raise Incomplete(self.target)
        self.permit(now, Named())
        if item not in (now.character.takes or now.world.items) and now.world.guards.action:
            raise NotAllowed(f"{item} is not under its `takes`")
        return [self.make(now, item)]

    def check(self, now: Situation, act: Act) -> None:
        require_held(now, str(act.target), act.args.get("quantity", 1))

    def detail(self, now: Situation, act: Act) -> Act:
        item, count = str(act.target), act.args.get("quantity", 1)
        effects = *now.handing({item: -count}), done(f"{self.name}/{now.id}/{item}")
        return act.having(*effects, args={"item": item, "quantity": count})
