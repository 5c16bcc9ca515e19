from contextlib import suppress

from brain.actions import quests
from brain.actions.kind import EXPECTED, Act, Effect, Kind, Named, NotAllowed, Situation, done, require


class CompleteQuest(Kind):
    target, requires, is_a_favour = "quest", "quests", False
    moods, consent = ("story", "remark"), 0.95  # the player has little use for what was fetched

    def prior(self, now: Situation, text: str, named: Named) -> float:
        own = now.character.quests
        unfinished = (key for key in own if not now.state.quest_has_ended(key))
        if any(quests.unproved(now, key) is None or quests.is_shown(now, key, named) for key in unfinished):
            return EXPECTED
        return 0 if any(now.quest(key) != "available" for key in own) else -EXPECTED

    def acts(self, now: Situation, named: Named) -> list[Act]:
        return quests.first_allowed(now, named, lambda key: quests.hand_in(now, key, named))

    def owed(self, now: Situation) -> list[Act]:
        """The game took the item only after the words had stopped waiting."""
        for key in now.character.quests:
            with suppress(NotAllowed):
                if quests.handed_in(now, key) and not (quests.proof(now, key) or now.state.done.get(quests.tried(key))):
                    return [self.make(now, key).having(once=(quests.tried(key),))]
        return []

    def check(self, now: Situation, act: Act) -> None:
        key = str(act.target)
        if quests.was_paid(now, key) or now.state.quest_has_ended(key):
            raise NotAllowed("the quest is over", self.words(now, "paid"))
        require(now, quests.unproved(now, key), self.words(now, "not_done"))

    def detail(self, now: Situation, act: Act) -> Act:
        key = str(act.target)
        quest = now.world.quests[key]
        reward = quest.reward
        prizes = [now.sum_of(reward.money)] * bool(reward.money) + [now.name_of("item", item) for item in reward.items]
        listed = now.language.text("grammar.conjunction").join(prizes)
        return act.having(
            *now.handing(reward.items, reward.money, its_own=False),  # the reward is the game's
            Effect(("quests", key), "completed"),
            done(quests.paid(key)),
            *quests.unmarked(now, key),
            args={"name": quest.name, **reward.model_dump()},
            goods=tuple(reward.items),
            pays=reward.money,
            direction=act.direction or self.words(now, "reward" if prizes else "thank", prizes=listed),
        )
