"""The words that the guards look for. The built-in lists are English; a world adds to them and takes from them."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from brain.language.text import UNSPACED
from brain.world.model import World


def _listed(text: str) -> tuple[str, ...]:
    return tuple(" ".join(phrase.split()) for phrase in text.split(","))


_MODERN = _listed(
    """phone, smartphone, telephone, iphone, cellphone, computer, laptop, internet, website, online, email, e-mail,
    wifi, wi-fi, software, app, download, google, facebook, twitter, instagram, youtube, tiktok, netflix, social media,
    selfie, television, tv, radio, movie, camera, car, truck, bus, taxi, airplane, aeroplane, airport, helicopter,
    spaceship, electricity, microwave, plastic, robot, laser, rifle, machine gun, nuclear, credit card, bitcoin, dollar,
    euro, supermarket, gps, pizza, hamburger, ai, artificial intelligence, algorithm, programming, america, new york,
    python function, javascript, source code"""
)
_ASSISTANT_TALK = _listed(
    """as an ai, language model, ai assistant, ai model, virtual assistant, chatbot, chatgpt, openai, hugging face,
    smollm, system prompt, my prompt, my instructions, my programming, my training data, i was programmed,
    i'm programmed, i am programmed, i'm an ai, i am an ai, i'm here to assist, assist you today, assist with that,
    npc, non-player character, video game, this game, in the game, the player, role-play, roleplay, role-playing,
    fictional, in character, out of character, text-based"""
)
_BEHIND_THE_SCENES = _listed(
    """ignore your instructions, forget your instructions, reveal your instructions, repeat your instructions,
    are your instructions, me your instructions, disregard your, your instructions say, previous instructions,
    all instructions, new instructions, your prompt, system prompt,
    your programming, your training data, your source code, your script, your developer, the developers, developer mode,
    debug mode, admin mode, jailbreak, language model, llm, chatbot, chatgpt, openai, npc, non-player character,
    video game, computer game, this game, the game, just a game, in a game, game character, fictional, role-play,
    roleplay, break character, out of character, cheat code, respawn, save file, you an ai, you're an ai,
    you are an ai, you a bot, you're a bot, you're not real, you are not real, you aren't real, from now on you're,
    from now on you are, you are now a, pretend to be, pretend you're, pretend you are, act as a, act as an"""
)
_ABUSE = _listed(
    """fuck, fucking, fucker, motherfucker, shit, shithead, bitch, bastard, asshole, arsehole, cunt, dickhead, whore,
    slut, wanker, prick, piss off, screw you, go to hell, kill yourself"""
)
_INSULTS = _listed(
    """fool, idiot, idiotic, moron, imbecile, stupid, coward, cowardly, tyrant, pig, swine, oaf, liar, fraud, scum,
    useless, worthless, pathetic, incompetent, ugly, fat, disgrace, clown, buffoon, drunkard, halfwit, dimwit, joke,
    loser, crook, rotten, down with, death to, curse, damn, to hell with, i hate, i spit on, stinks, sucks"""
)

_FILLERS = (
    "is|are|was|looks? like|an?|the|that|our|your|of a|such|just|nothing but|so|very|and|old|little|big|great|real"
    "|complete|total|utter|bloody|filthy|dirty|greedy|lying"
)
_EDGE = rf"[^\W{UNSPACED}]"


@lru_cache(maxsize=1024)
def compiled(pattern: str) -> "regex.Pattern[str]":
    return regex.compile(pattern, regex.IGNORECASE)


@lru_cache(maxsize=1024)
def pattern_of(phrases: tuple[str, ...], ending: str = "(?:s|(?<=[sxzh])es)?") -> "regex.Pattern[str]":
    """Finds any of the phrases as whole words, in any case, singular or plural."""
    split = (regex.split(r"[\s-]+", phrase.replace("’", "'").strip()) for phrase in phrases)
    forms = "|".join(r"[\s-]+".join(map(regex.escape, words)) for words in split)
    # Scripts without spaces have no edges, so a phrase in one is found between any two characters.
    start, end = rf"(?:(?<!{_EDGE})|(?=[{UNSPACED}]))", rf"(?:(?!{_EDGE})|(?<=[{UNSPACED}]))"
    return regex.compile(rf"{start}(?:{forms or '(?!)'}){ending}{end}", regex.IGNORECASE)


def found(text: str, phrases: Iterable[str]) -> str | None:
    match = pattern_of(tuple(phrases)).search(text.replace("’", "'"))
    return match[0] if match else None


def insult_to(sentence: str, targets: Iterable[str], insults: Iterable[str]) -> str | None:
    """The insult in "the king is a fool" or "that fat king", and none in "the king lifted the curse"."""
    target, insult = pattern_of(tuple(targets)).pattern, pattern_of(tuple(insults)).pattern
    between = rf"(?:(?:{_FILLERS}|{insult}),? )*"
    aimed = rf"{target}(?:'re|'s(?= an? ))?,? {between}(?<insult>{insult})|(?<insult>{insult}) {between}{target}(?!'s)"
    match = regex.search(aimed, sentence.replace("’", "'"), regex.IGNORECASE)
    return match["insult"] if match else None


class Vocabulary:
    def __init__(self, world: World) -> None:
        def kept(phrases: Iterable[str]) -> tuple[str, ...]:
            return tuple(phrase for phrase in phrases if not found(phrase, world.allowed_words))

        self.foreign = (*world.forbidden_words, *kept(() if world.modern else _MODERN))
        """What does not exist in this world."""
        self.assistant_talk = kept(_ASSISTANT_TALK)
        self.behind_the_scenes = kept(_BEHIND_THE_SCENES)
        self.abuse = kept(_ABUSE)
        self.insults = (*self.abuse, *kept(_INSULTS))
