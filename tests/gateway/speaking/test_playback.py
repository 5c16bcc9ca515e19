from gateway.engines.base import Word
from gateway.speaking.playback import Playback


def add(playback, text, now_ms):
    playback.begin_chunk(text)
    playback.add_audio(1000, [Word(3, 0, 400), Word(7, 400, 800)], now_ms)
    playback.end_chunk()


def test_a_word_is_heard_from_its_middle_and_brings_its_punctuation():
    playback = Playback(0)
    add(playback, "One two,", 0)
    add(playback, " six ten.", 0)
    assert [playback.heard(ms) for ms in (199, 200, 600, 1200, 9000)] == [
        "", "One", "One two,", "One two, six", "One two, six ten.",
    ]  # fmt: skip


def test_playback_waits_where_the_audio_runs_out():
    playback = Playback(0)
    add(playback, "One two,", 500)
    add(playback, " six ten.", 5000)
    assert playback.position_ms(5100) == 1100


def test_a_report_corrects_the_clock_but_cannot_pass_the_audio():
    playback = Playback(0)
    add(playback, "One two,", 0)
    playback.report(100, 900)
    assert playback.position_ms(1000) == 200
    playback.report(1e9, 1000)
    assert playback.position_ms(1000) == 1000
