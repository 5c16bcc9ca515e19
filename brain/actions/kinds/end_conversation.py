from brain.actions.arguments import Named
from brain.actions.kind import UNLIKELY, Kind
from brain.world.situation import Situation


class EndConversation(Kind):
    is_a_favour, stance, ends_conversation = False, None, True
    moods = ("wish", "remark", "refusal")

    def prior(self, now: Situation, text: str, named: Named) -> float:
        return UNLIKELY  # dear, if it is a mistake
