"""Word errors through the socket against stock faster-whisper, the world's names heard, and replies drawn by noise.

Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import asyncio
import csv
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import jiwer
from faster_whisper import WhisperModel

from benchmarks.client import join
from benchmarks.launch import launch, settings_from
from benchmarks.report import progress, publish
from benchmarks.speech import clips_in, spoken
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


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with transcripts.tsv (file, text)")
    parser.add_argument("--noise", type=Path, metavar="FOLDER", help="recordings in which nobody speaks")
    parser.add_argument("--json", action="store_true")
    arguments, flags = parser.parse_known_args()
    with (arguments.speech / "transcripts.tsv").open(encoding="utf-8-sig", newline="") as file:
        truth = {row["file"]: row["text"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)}
    clips = [clip for clip in clips_in(arguments.speech) if clip.name in truth]

    settings = settings_from(flags)
    naming = _naming_lines(settings)
    naming_clips = await spoken(list(naming))

    ours, noises, split, named = {}, {}, 0, 0
    async with launch(flags) as gateway:
        for clip in clips:
            async with join(gateway.url, "listener", listens=False) as player:
                exchange = await player.say(clip)
            ours[clip.name] = exchange.transcript
            split += len(exchange.of_type("reply.ended")) > 1
            progress(f"{truth[clip.name]} -> {exchange.transcript}")
        for clip in naming_clips:
            async with join(gateway.url, "listener", listens=False) as player:
                heard = (await player.say(clip)).transcript
            named += naming[clip.name] in heard
            progress(f"{clip.name} -> {heard}")
        for clip in clips_in(arguments.noise) if arguments.noise else ():
            async with join(gateway.url, "listener", listens=False) as player:
                noises[clip.name] = len((await player.say(clip)).of_type("reply.started"))

    whisper = WhisperModel(str(ModelStore(settings.models).whisper(settings.whisper)), "cpu", compute_type="int8")
    stock = {
        clip.name: "".join(segment.text for segment in whisper.transcribe(clip.audio, settings.language)[0])
        for clip in clips
    }
    figures: dict[str, Any] = {
        "word_errors_percent": {"gateway": _word_errors(truth, ours), "stock": _word_errors(truth, stock)},
        "clips": len(clips),
        "clips_answered_twice": split,
        "names_heard": f"{named} of {len(naming)}",
        "replies_to_noise": noises,
    }
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    asyncio.run(main())
