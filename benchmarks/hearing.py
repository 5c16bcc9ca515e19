"""Word errors through the socket against stock faster-whisper, the world's names heard, and replies drawn by noise.

Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jiwer
from faster_whisper import WhisperModel

from benchmarks.client import Exchange, join
from benchmarks.launch import launch, settings_from
from benchmarks.report import progress, publish
from benchmarks.speech import Clip, clips_in, spoken
from brain.world.loader import SAMPLE_WORLD, load_world
from gateway.models.store import ModelStore
from gateway.settings import Settings, world_limits

_NAMING = "Follow {}.", "{}, I need your help.", "What do you know about {}?"


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[^\w']", " ", text.casefold()).split())


def _word_errors(truth: dict[str, str], heard: dict[str, str]) -> dict[str, float]:
    """Percentages, for each folder, for the alternate clips on which nothing is chosen, and overall."""
    groups = defaultdict(list)
    for name in heard:
        groups[name.rpartition("/")[0] or "."].append(name)
    groups["held_out"] = [name for name in sorted(truth)[1::2] if name in heard]
    groups["overall"] = list(heard)
    return {
        group: round(100 * jiwer.wer([_plain(truth[n]) for n in names], [_plain(heard[n]) for n in names]), 1)
        for group, names in groups.items()
        if names
    }


def _naming_lines(settings: Settings) -> dict[str, str]:
    """Lines about the world and its first characters, each with the name that is in it."""
    world = load_world(settings.world or SAMPLE_WORLD, world_limits(settings))
    names = [*[character.name for character in world.characters.values()][:3], world.name]
    return {line.format(name): name for name in names for line in _NAMING}


async def _say_all(url: str, clips: Sequence[Clip], players: int) -> dict[str, Exchange]:
    """Each clip in a connection of its own."""
    said, waiting = {}, iter(clips)

    async def play(name: str) -> None:
        for clip in waiting:
            async with join(url, name, listens=False) as player:
                said[clip.name] = await player.say(clip)
            progress(f"{clip.name} -> {said[clip.name].transcript}")

    await asyncio.gather(*(play(f"listener{n}") for n in range(players)))
    return said


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with transcripts.tsv (file, text)")
    parser.add_argument("--noise", type=Path, metavar="FOLDER", help="recordings in which nobody speaks")
    parser.add_argument("--players", type=int, default=1, help="how many recordings are sent at once")
    parser.add_argument("--json", action="store_true")
    arguments, flags = parser.parse_known_args()
    with (arguments.speech / "transcripts.tsv").open(encoding="utf-8-sig", newline="") as file:
        truth = {row["file"]: row["text"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)}
    clips = [clip for clip in clips_in(arguments.speech) if clip.name in truth]

    settings = settings_from(flags)
    naming = _naming_lines(settings)
    naming_clips = await spoken(list(naming))

    noise_clips = clips_in(arguments.noise) if arguments.noise else []
    async with launch(flags) as gateway:
        said = await _say_all(gateway.url, [*noise_clips, *clips, *naming_clips], arguments.players)
    named = sum(name in said[line].transcript for line, name in naming.items())
    ours = {clip.name: said[clip.name].transcript for clip in clips}

    whisper = WhisperModel(str(ModelStore(settings.models).whisper(settings.whisper)), "cpu", compute_type="int8")
    stock = {
        clip.name: "".join(segment.text for segment in whisper.transcribe(clip.audio, settings.language)[0])
        for clip in clips
    }
    figures: dict[str, Any] = {
        "word_errors_percent": {"gateway": _word_errors(truth, ours), "stock": _word_errors(truth, stock)},
        "clips": len(clips),
        "clips_answered_twice": sum(len(said[clip.name].of_type("reply.ended")) > 1 for clip in clips),
        "names_heard": f"{named} of {len(naming)}",
        "replies_to_noise": {clip.name: len(said[clip.name].of_type("reply.started")) for clip in noise_clips},
    }
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
