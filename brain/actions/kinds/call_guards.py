from brain.actions.kind import UNLIKELY, Kind


class CallGuards(Kind):
    is_a_favour, stance, emotion = False, None, "angry"
    moods = ("condition",)  # a threat
    likelihood = UNLIKELY  # dear, if it is a mistake
