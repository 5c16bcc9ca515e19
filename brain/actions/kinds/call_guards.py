from brain.actions.act import Act
from brain.actions.arguments import Named
from brain.actions.kind import UNLIKELY, Kind
from brain.world.situation import Situation


class CallGuards(Kind):
    is_a_favour, stance = False, None
    moods = ("condition",)  # a threat

    def prior(self, now: Situation, text: str, named: Named) -> float:
        return UNLIKELY  # dear, if it is a mistake

    def detail(self, now: Situation, act: Act) -> Act:
        return act.having(emotion="angry")
