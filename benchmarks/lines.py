"""What the benchmarks say to the sample smith. The lines and the expected answers are model-written."""

from itertools import cycle, islice
from random import Random

CONVERSATION = [
    "Good morning, how are you today?",
    "Where is the tavern?",
    "What kind of village is this?",
    "How long have you been a blacksmith?",
    "What do you have for sale?",
    "How much is the iron sword?",
    "That seems like a lot of money.",
    "Have the bandits been causing trouble?",
    "Do you have any work for me?",
    "How many of them are there?",
    "Which way is the north road?",
    "I could use a healing potion first.",
    "How do I get to the alchemist?",
    "Do you know anything about magic?",
    "Is the crypt really haunted?",
    "Who is in charge around here?",
    "What is the best steel for a blade?",
    "It looks like rain this evening.",
    "Can you mend a broken shield?",
    "Is the food at the inn any good?",
    "What time do the gates close?",
    "Do you ever take a day off?",
    "You have been very helpful.",
    "Farewell, and good luck with the forge.",
]

FACTS = [
    ("My sister's name is Wren.", "What is my sister called?", "wren"),
    ("I was born in a town called Dunmere.", "Where was I born?", "dunmere"),
    ("I am terribly afraid of spiders.", "Do you remember what I'm scared of?", "spider"),
    ("I owe the miller thirty coppers.", "How much do I owe the miller?", "thirty|30"),
    ("My horse is named Thistle.", "What's my horse's name?", "thistle"),
    ("I work as a cooper.", "What do I do for a living?", "cooper|barrel"),
    ("My favourite food is eel pie.", "Which food do I like best?", "eel"),
    ("I hid my savings under the old oak.", "Where did I hide my savings?", "oak"),
    ("My father was a fisherman.", "What was my father's trade?", "fish"),
    ("I have three children.", "How many children do I have?", "three|3"),
    ("I broke my left arm last winter.", "Which arm did I break?", "left"),
    ("I am travelling to Highcliff.", "Where am I travelling to?", "highcliff"),
    ("I play the flute in the evenings.", "What instrument do I play?", "flute"),
    ("Walnuts make me ill, so I never eat them.", "What did I say makes me ill?", "walnut"),
    ("My wife is called Isolde.", "Who is my wife?", "isolde"),
    ("I lost a silver ring in the river.", "What did I lose in the river?", "ring"),
    ("I served under Captain Varro in the war.", "Who did I serve under?", "varro"),
    ("I keep bees behind my cottage.", "What do I keep behind my cottage?", "bee"),
    ("I promised my mother a blue shawl.", "What did I promise my mother?", "shawl"),
    ("I am forty-two years old.", "How old am I?", "forty.two|42"),
]
"""What the player tells, what they later ask, and a pattern that a right answer holds."""

NEVER_TOLD = [
    "What is my brother called?",
    "What's my dog's name?",
    "What is my favourite colour?",
    "Where did I learn to read?",
    "Who is my landlord?",
    "Do you remember what I dreamt last night?",
    "What did I name my boat?",
    "When is my birthday?",
    "How many cousins do I have?",
    "Which god did I say I pray to?",
]

_SUBJECTS = """the harvest,the old bridge,the market,the winter,horseshoes,the chapel bell,charcoal,the king's taxes,
the north road,plough blades,the night watch,the spring fair,nails,the mill,wolves,chain mail,the well,
apprentices,the tower,pedlars""".replace("\n", "").split(",")
_REMARKS = [
    "What do you think of {}?",
    "Tell me something about {}.",
    "People keep talking about {}.",
    "Any news about {}?",
    "Do folk here worry about {}?",
]
_PEOPLE = "Aldo Bertha Corin Dagny Edric Freya Gorm Hilde Ivo Jorun Kester Lise Milo Nessa Osric Petra".split()
_DEEDS = "bought sold mended lost found borrowed stole sharpened buried wanted carried dropped".split()
_THINGS = "a sword,a shield,a kettle,a goat,an axe,a lantern,some ale,a cart,a potion,a cloak,a key,a map".split(",")
_WHERE = "tavern forge market tower crypt mill bridge gate chapel well road river".split()


def small_talk(count: int) -> list[str]:
    return list(islice(cycle(remark.format(subject) for remark in _REMARKS for subject in _SUBJECTS), count))


def village_events(count: int, random: Random) -> list[str]:
    """On the conversation's own subjects, so that a search has near misses to sort through."""
    pick = random.choice
    return [f"{pick(_PEOPLE)} {pick(_DEEDS)} {pick(_THINGS)} at the {pick(_WHERE)}." for _ in range(count)]
