from brain.actions.kind import UNLIKELY, Kind


class EndConversation(Kind):
    is_a_favour, stance, ends_conversation = False, None, True
    moods = ("wish", "remark", "refusal")
    likelihood = UNLIKELY  # dear, if it is a mistake
