from brain.actions import quests
from brain.actions.kind import Act, Effect, Kind, Named, NotAllowed, Situation, require


class GiveQuest(Kind):
    target, requires, stance = "quest", "quests", "offering"
    moods = ("question", "wish", "condition")

    def acts(self, now: Situation, named: Named) -> list[Act]:
        return quests.first_allowed(now, named, lambda key: [self.make(now, key)])

    def check(self, now: Situation, act: Act) -> None:
        key = str(act.target)
        quest, reason = now.world.quests[key], f"the quest is {now.quest(key)}"
        if now.state.quest_has_ended(key):
            raise NotAllowed(reason, self.words(now, "no_more_work"))
        if now.quest(key) != "available":
            raise NotAllowed(reason, self.words(now, "remind", request=quest.request), line="")
        require(now, now.unmet(quest.when), self.words(now, "no_work"))

    def detail(self, now: Situation, act: Act) -> Act:
        key = str(act.target)
        quest, yours = now.world.quests[key], now.language.pattern(f"actions.{self.name}.words.your")
        return act.having(
            Effect(("quests", key), "active"),
            *quests.begun_afresh(now, key),
            args={"name": quest.name},
            direction=act.direction or self.words(now, "ask", request=quest.request),
            fallback=now.line("errand", request=yours.sub(self.words(now, "my"), quest.request)),
            gist=quest.request,
            fact=self.words(now, "asked", request=quest.request),
            is_private=True,
            until_quest=key,
        )
