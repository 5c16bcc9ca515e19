from brain.actions.kind import EXPECTED, Kind, Named, Situation


class Point(Kind):
    target, gesture, is_a_favour, stance = "place", True, False, None
    moods = ("question", "wish")

    def prior(self, now: Situation, text: str, named: Named) -> float:
        return EXPECTED * self.hears(now, "asks_the_way", text)
