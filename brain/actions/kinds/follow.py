from brain.actions.kind import Act, Effect, Kind, NotAllowed, Situation


class Follow(Kind):
    opposite = "stop_following"

    def holds(self, now: Situation) -> bool:
        return now.own.following

    def check(self, now: Situation, act: Act) -> None:
        if now.own.following:
            raise NotAllowed("it is following already", self.words(now, "already"), line="")

    def detail(self, now: Situation, act: Act) -> Act:
        return act.having(Effect(("characters", now.id, "following"), True))
