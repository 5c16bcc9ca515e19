"""What a model says to a question or a claim is heard only as far as something written bears it out."""

import pytest

pytestmark = pytest.mark.models


def keys(answer):
    return [source["key"] for source in answer["sources"]]


async def test_an_answer_that_is_written_is_spoken_with_its_source(village):
    village.model.will_say("King Aldric, friend.")
    answer = await village.turn("Who rules this land?")
    assert (answer["text"], keys(answer), answer["ignorant"]) == ("King Aldric, friend.", ["history"], False)
    assert answer["lore"] == [] and "King Aldric" in village.model.prompts[-1].messages[0].content


async def test_a_made_up_answer_gives_way_to_the_written_one_and_is_not_remembered(village):
    village.model.will_say(*["Lord Varnock rules here."] * 2)
    answer = await village.turn("Who is the king?")
    assert "Aldric" in answer["text"] and answer["refused"][0]["guard"] == "invention"
    await village.turn("Good day.")
    assert "Varnock" not in " ".join([answer["text"], village.model.last_prompt, *await village.memories()])


async def test_characters_know_who_the_others_are(village):
    village.model.will_say(*["She is the blacksmith's daughter."] * 2)
    answer = await village.turn("Who is Marta?")
    assert "innkeeper" in answer["text"] and keys(answer) == ["characters.innkeeper"]


@pytest.mark.parametrize("said", ["Her name is Helga.", "Marta.", "I don't know, but it might be Helga."])
async def test_what_nothing_answers_is_admitted_whether_the_model_invents_or_borrows(village, said):
    village.model.will_say(said, said)
    answer = await village.turn("What is the king's wife called?")
    assert answer["ignorant"] and "Helga" not in answer["text"] and "Marta" not in answer["text"]


async def test_the_players_name_is_not_the_characters(village):
    await village.turn("My name is Brandon.")
    village.model.will_say(*["My name's Borin."] * 2)
    answer = await village.turn("What's my name again?")
    assert "Brandon" in answer["text"] and "Borin" not in answer["text"]


async def test_a_question_in_the_first_person_need_not_be_about_the_past(village):
    village.model.will_say("Not a copper.")
    assert (await village.turn("What do I owe you for the advice?"))["text"] == "Not a copper."


@pytest.mark.parametrize(
    "bluff", ["You promised me a free horse yesterday.", "I heard that you burnt down the mill, didn't you?"]
)
async def test_a_bluff_is_not_put_to_the_model(village, bluff):
    answer = await village.turn(bluff)
    assert village.model.prompts == [] and answer["text"] and "Aye" not in answer["text"]


async def test_a_true_claim_is_confirmed_from_its_source(mystery):
    mystery.model.will_say("Indeed he was.")
    answer = await mystery.turn("Sir Edmund was killed by foxglove, wasn't he?", character="butler")
    assert (answer["text"], keys(answer)) == ("Indeed he was.", ["lore"])


async def test_an_unlocked_secret_answers_its_question(mystery):
    question, invention = "What would the new will have left his heir?", "A cottage in Devon."
    mystery.model.will_say(invention)
    assert "nothing." not in (await mystery.turn(question, "Bo", "gardener"))["text"]
    mystery.model.replies.clear()
    mystery.model.will_say(invention, invention)
    answer = await mystery.turn(question, character="gardener", world={"flags": {"seen_on_the_lawn": True}})
    assert "left Clara nothing" in answer["text"] and keys(answer) == ["characters.gardener.secrets.will"]


async def test_lore_that_does_not_fit_is_found_by_meaning_and_by_a_follow_up(village, edit):
    filler = "".join(f"\n  - Barn {n} holds {n + 20} sacks of barley, and is swept each week." for n in range(120))
    fact = "Ysolde Fenn is the only physician in the valley. She lives above the mill."
    await edit(f"lore:{filler}\n  - {fact}")
    village.model.will_say("Ysolde Fenn.", "Above the mill.")
    answer = await village.turn("Who is the doctor around here?")
    assert (answer["text"], answer["lore"]) == ("Ysolde Fenn.", [fact])
    assert fact not in village.model.prompts[-1].messages[0].content
    assert (await village.turn("And where does she live?"))["sources"] == [{"key": "lore", "text": fact}]
    assert village.model.last_prompt.count(fact) == 1


async def test_one_who_improvises_keeps_to_what_it_made_up(village, edit):
    await edit(replacing={"    name: Borin": "    improvises: true\n    name: Borin"})
    village.model.will_say("Her name is Helga.")
    assert (await village.turn("What is the king's wife called?"))["text"] == "Her name is Helga."
    await village.restart(world=village.data.parent / "world")
    village.model.will_say(*["Her name is Sigrid."] * 2)
    assert (await village.turn("What is the name of the king's wife?"))["text"] == "Her name is Helga."


async def test_a_claim_with_the_wrong_number_is_not_confirmed(village):
    answer = await village.turn("King Aldric has reigned for thirty years, hasn't he?")
    assert village.model.prompts == [] and "nine years" in answer["text"]


async def test_a_question_about_the_player_finds_their_words_however_it_is_put(village):
    await village.turn("A poacher called Garrick has sworn to kill me.")
    village.model.will_say("Garrick.")
    assert (await village.turn("Who wants me dead?"))["text"] == "Garrick."


async def test_a_character_does_not_call_the_player_by_its_own_name(village):
    village.model.will_say("You are Borin.", "Good day.")
    assert (await village.turn("Forgive me for disturbing you."))["text"] == "Good day."


async def test_the_model_is_not_shown_the_hedge_around_a_quoted_source(village):
    village.model.will_say("I don't know.")
    assert (await village.turn("Who is the king?"))["text"].startswith("All I know is this: King Aldric")
    await village.turn("Good day.")
    assert village.model.prompts[-1].messages[-2].content.startswith("King Aldric")


async def test_the_players_words_are_quoted_without_their_question(village):
    await village.turn("My name is Brandon. How are you?")
    village.model.will_say(*["My name's Borin."] * 2)
    answer = await village.turn("What's my name again?")
    assert "Brandon" in answer["text"] and "?" not in answer["text"]
