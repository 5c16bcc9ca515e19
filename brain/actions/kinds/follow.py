from brain.actions.act import Act, NotAllowed
from brain.actions.kind import Kind
from brain.world.records import Effect
from brain.world.situation import Situation


class Follow(Kind):
    opposite = "stop_following"

    def holds(self, now: Situation) -> bool:
        return now.own.following

    def check(self, now: Situation, act: Act) -> None:
        if now.own.following:
            raise NotAllowed("it is following already", self.words(now, "already"), line="")

    def detail(self, now: Situation, act: Act) -> Act:
        return act.having(Effect(("characters", now.id, "following"), True))
