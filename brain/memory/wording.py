"""What a sentence's wording says about it, with no model. The word lists are English; punctuation is not."""

import re

from brain.language.text import ABBREVIATIONS, SENTENCE_ENDS, has_speech, words
from brain.memory.entry import ORDINARY

_SENTENCE = re.compile(rf".+?(?:[{SENTENCE_ENDS}]+[\"”]?(?:\s+|$|(?<=[。！？]))|$)", re.DOTALL)
_QUESTION = re.compile(
    r"(?i)[?？؟]\W*$|^(?:(?:what|where|who|when|why|which|how) (?:is|was|are|were|do|does|did|can|many|much)"
    r"|(?:what|where|who)'s|(?:do|did|can|could|have|will|would|are) (?:you|i)|tell me|remind me)\b"
)
_FIRST_PERSON = re.compile(r"(?i)\b(?:i|me|my|mine|we|our)\b")
_REMEMBERING = re.compile(
    r"(?i)\b(?:remember|recall|remind me|forgotten|told you|tell you|i (?:say|said|mention\w*))\b"
)
_ASKS_OF_SELF = re.compile(
    r"(?i)\b(?:what|where|who|whom|whose|when|which|why|how)\b.*\b(?:my|our|(?:did|was|were|am|do|have|had) (?:i|we)"
    r"|(?:i|we) (?:am|was|were)|did you \w+ (?:me|us))\b|^(?:did|have) (?:i|we)\b"
)
_ASKS_FOR_ADVICE = re.compile(
    r"(?i)\b(?:can|could|should|would|will|shall|may|might|must|think|like my|for my|worth|how do (?:i|we)"
    r"|do (?:i|we) (?:get|go|find|need|have to|buy|sell|do))\b"
)
_PREAMBLE = re.compile(r"(?i)\b(?:(?:do|can) you (?:still )?(?:remember|recall|know)|remind me|tell me)\b,?")
_OWNED = re.compile(
    r"(?i)\b(?:my|our|player's|(?:have|has|own|owns) an?) "
    r"(?:(?:favou?rite|best|old|older|young|younger|little|big|new|late) )*(\w+)"
)
_WEIGHTY = re.compile(
    r"(?i)\b(?:kill|murder|die[ds]?\b|dead|death|attack|steal|stole|theft|thief|rob|betray|lied|promis|swear|swore"
    r"|owe[ds]?\b|debt|love|hate|marr[iy]|saved|rescu|secret|confess|burn|threat)"
)
_MANNERS = re.compile(
    r"(?i)\b(?:thank|grateful|kind\b|helpful|sorry|forgive|gift|bless|admire|fool|idiot|stupid|liar|cheat|coward"
    r"|ugly|useless|rubbish|shut up|curse|damn|or else)"
)
_DENIAL = re.compile(r"(?i)\b(?:not|never|no|nothing|none|cannot|nay)\b|n['’]t\b")
_CLAUSE_BREAK = re.compile(r"(?i)[,;:.!?—](?!\d)|\b(?:but|so|though|yet)\b")
_EMPTY = frozenset(
    """a about after all also am an and any are as at be been before but by call called can could did do does for
    from had has have he her here him his how i if in into is it its just know me more much my name named no not
    now of on once or our player remember said say she so some tell than that the their them then there these
    they this to told too us very was we were what when where which who whom whose why will with would you
    your ever first last many""".split()
)


def sentences(text: str) -> list[str]:
    found: list[str] = []
    for piece in _SENTENCE.findall(text):
        if found and found[-1].split()[-1].rstrip(".").casefold() in ABBREVIATIONS:
            found[-1] += f" {piece.strip()}"
        elif has_speech(piece):
            found.append(piece.strip())
    return found


def statements(text: str) -> list[str]:
    """The sentences that tell something, rather than ask."""
    return [sentence for sentence in sentences(text) if not _QUESTION.search(sentence)]


def substance(text: str) -> set[str]:
    """The words that carry a text's meaning, roughly stemmed."""
    plain = (word.partition("'")[0] for word in words(text))
    return {_stem(word) for word in plain if word not in _EMPTY and not word.endswith(("don", "isn", "didn", "doesn"))}


def owned(text: str) -> set[str]:
    """What the player calls their own: "my sister", "I have a dog"."""
    return {_stem(word.casefold()) for word in _OWNED.findall(text.replace("’", "'"))}


def is_first_person(text: str) -> bool:
    return bool(_FIRST_PERSON.search(text))


def is_charged(text: str) -> bool:
    """Whether words could change what somebody thinks of their speaker."""
    return any(_WEIGHTY.search(sentence) or _MANNERS.search(sentence) for sentence in statements(text))


def tests_memory(text: str) -> bool:
    """Whether the player asks what only a memory of them could answer: "What is my horse called?"."""
    return any(
        (_REMEMBERING.search(sentence) and is_first_person(sentence))
        or (_ASKS_OF_SELF.search(sentence) and not _ASKS_FOR_ADVICE.search(_PREAMBLE.sub("", sentence)))
        for sentence in sentences(text)
        if _QUESTION.search(sentence)
    )


def asks_what_was_answered(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:did you (?:say|tell|promise|ask)|you (?:said|told|promised|asked))\b", text))


def unaddressed(text: str, addressee: str) -> str:
    """Without "Borin," at either end."""
    name = re.escape(addressee)
    return re.sub(rf"(?i)^\W*{name}\s*,|,\s*{name}\b", "", text).strip()


def as_query(text: str, addressee: str) -> str:
    """Without "Borin, do you remember", which would match every memory of Borin or of remembering."""
    bare = _PREAMBLE.sub("", unaddressed(text, addressee)).strip()
    return bare if has_speech(bare) else text


def denies(text: str) -> bool:
    return bool(_DENIAL.search(text))


def clause_at(text: str, index: int) -> str:
    breaks = list(_CLAUSE_BREAK.finditer(text))
    start = max((found.end() for found in breaks if found.end() <= index), default=0)
    return text[start : min((found.start() for found in breaks if found.start() > index), default=len(text))]


def importance_of(text: str) -> float:
    """Questions weigh least, then talk, then what people tell of themselves, then matters of life and honour."""
    told = " ".join(statements(text))
    if not told:
        return ORDINARY - 1
    return ORDINARY + 2 * is_first_person(told) + 3 * bool(_WEIGHTY.search(told))


def _stem(word: str) -> str:
    word = word.replace("our", "or") if len(word) > 5 else word
    return word if word.isdigit() else re.sub(r"(?<=\w\w)(?:ing|ed|es|e|s)$", "", word)[:6]
