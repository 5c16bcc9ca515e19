import pytest

from brain.memory.search.ranking import Candidate, best, fuse, rank, with_neighbours

DAY = 86400.0
NOW = 1000 * DAY


def memory(text="Player: a line", age_days=0, importance=3):
    return Candidate(text, NOW - age_days * DAY, importance)


def order(candidates, relevance, query="a query"):
    return best(rank(candidates, relevance, query, NOW), 10)


def test_a_memory_found_by_both_methods_comes_first():
    assert best(fuse({1: 0.6, 2: 0.55}, {2: 7.0, 3: 8.0}, pool=40), 1) == [2]


def test_a_paraphrase_far_nearer_than_the_rest_beats_a_chance_word():
    assert best(fuse({1: 0.6, 2: 0.2}, {3: 4.0}, pool=40), 1) == [1]


def test_fusion_ignores_the_scale_of_each_method():
    assert fuse({1: 0.2}, {1: 1.0, 2: 3.0}, pool=2) == pytest.approx(fuse({1: 0.8}, {1: 9, 2: 27}, pool=2))


def test_a_full_pool_of_equals_stays_relevant():
    assert fuse({1: 0.5, 2: 0.5}, {1: 2.0, 2: 2.0}, pool=2) == pytest.approx({1: 1, 2: 1})


def test_nothing_found_is_nothing_relevant():
    assert fuse({1: 0.0, 2: -0.3}, {}, pool=40) == {}


def test_old_but_relevant_beats_recent_and_weighty_but_idle():
    candidates = {0: memory(age_days=900, importance=1), 9: memory(importance=10)}
    assert order(candidates, {0: 1.0, 9: 0.6}) == [0, 9]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        (memory(age_days=1), memory(age_days=2)),
        (memory(age_days=365), memory(age_days=730)),
        (memory(importance=4), memory(importance=3)),
        (memory("Player: a line that has a good deal more to say"), memory()),
    ],
)
def test_between_equally_relevant_memories(winner, loser):
    assert order({0: winner, 9: loser}, {0: 1.0, 9: 1.0}) == [0, 9]


def test_a_time_ahead_of_the_clock_counts_as_now():
    scores = rank({0: memory(age_days=-7), 9: memory()}, {0: 1.0, 9: 1.0}, "", NOW)
    assert scores[0] == scores[9]
    assert best(scores, 1) == [9]


def test_neighbours_share_relevance_within_a_sitting():
    candidates = {0: memory(age_days=1), 1: memory(), 2: memory(), 3: memory(), 4: memory()}
    assert order(candidates, {1: 1.0}) == [1, 2, 3]


def test_an_answer_takes_more_from_its_question():
    candidates = {0: memory("Borin: Why?"), 1: memory(), 8: memory("Borin: Why."), 9: memory()}
    scores = rank(candidates, {0: 1.0, 8: 1.0}, "", NOW)
    assert scores[1] > scores[9]


def test_neighbours_stop_at_the_ends_of_the_timeline():
    assert with_neighbours([0, 9], 10) == [0, 1, 2, 7, 8, 9]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("What did borin say?", 0),
        ("Where is Borin's forge?", 0),
        ("Borin, where do I live?", 9),
        ("Where do I live, Borin?", 9),
        ("That was boring", 9),
    ],
)
def test_a_speaker_is_favoured_when_asked_about_and_not_when_addressed(query, first):
    assert order({0: memory("Borin: aye"), 9: memory("Greta: aye")}, {0: 0.9, 9: 1.0}, query)[0] == first
