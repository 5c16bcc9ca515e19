"""The default back end: llama.cpp in this process, driven a few tokens at a time.

Each step is a request of its own that finds the step before it in the slot's cache, which costs about
3 ms. In return the scheduler decides between any two tokens who gets the cores, and work that was
interrupted goes on where it stopped.
"""

import asyncio
import logging
import shutil
import time
from collections.abc import AsyncGenerator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from brain.errors import EngineError, SetupError
from brain.llm.base import ContextFull, Message, OutOfTokens, Prompt, Sampling
from brain.llm.llama_server import LlamaServer
from brain.llm.slots import Slots, shared_length
from brain.scheduler import Job, Priority, Scheduler, in_daemon_thread

log = logging.getLogger(__name__)

_YIELDING_STEP_S = 0.2
_URGENT_STEP_S = 0.9  # larger batches read faster, and only a cancellation waits for these
_WRITING_STEP_S = 0.04
_BATCH_MULTIPLE = 4  # llama.cpp's CPU kernels take rows in fours
_END_MARK = "\U0010fffd"


class EmbeddedModel:
    continues_messages = True

    def __init__(
        self,
        file: Path,
        scheduler: Scheduler,
        *,
        context: int,
        slots: int,
        threads: int,
        gpu: bool,
        cache: Path,
        cache_bytes: int,
    ) -> None:
        self.context_tokens = context
        self.read_tokens_per_s = 30.0
        self._write_tokens_per_s = 10.0
        self._scheduler = scheduler
        self._by_character: dict[str, list[int]] = {}
        stat = file.stat()
        # Snapshots mean nothing to other weights, and llama.cpp refuses them with another number of slots.
        folder = cache / f"{file.stem}-{stat.st_size}-{int(stat.st_mtime)}-{slots}"

        def load() -> tuple[LlamaServer, Slots]:
            folder.mkdir(parents=True, exist_ok=True)
            for other in cache.iterdir():
                if other != folder:
                    shutil.rmtree(other, ignore_errors=True)
            server = LlamaServer(file, context=context, slots=slots, threads=threads, gpu=gpu, snapshots=folder)
            return server, Slots(server.call, slots, folder, cache_bytes)

        self._load = load

    async def open(self) -> None:
        self._server, self._slots = await in_daemon_thread(self._load)
        trial = Prompt("trial", [Message("user", "Count to ten, slowly, in words. " * 2)], background=True)
        try:
            async for _ in self.generate(trial, Sampling(3, 0), self._scheduler.job(Priority.FIRST_WORDS)):
                pass
        except OutOfTokens:
            pass
        except EngineError as error:
            problem = f"{error} {error.__cause__ or ''}".strip()
            raise SetupError(f"{problem} If it fails only on the {self._server.device}, use --gpu off.") from error
        log.info("The language model reads %.0f tokens/s on the %s", self.read_tokens_per_s, self._server.device)

    async def read_ahead(self, prompt: Prompt, job: Job) -> None:
        tokens = await job.run(partial(self._tokenize_open, prompt))
        if len(tokens) >= self.context_tokens:
            raise ContextFull(f"A prompt of {len(tokens)} tokens does not fit. Raise --context.")
        while await job.run(partial(self._read, prompt, tokens, job, finish=True), self):
            pass

    async def unread_tokens(self, prompt: Prompt) -> int:
        tokens = await asyncio.to_thread(self._tokenize_open, prompt)
        return len(tokens) - self._slots.cached(tokens)

    async def generate(self, prompt: Prompt, sampling: Sampling, job: Job) -> AsyncGenerator[str, None]:
        tokens = await job.run(partial(self._tokenize_whole, prompt))
        if len(tokens) + sampling.max_tokens >= self.context_tokens:
            raise ContextFull(f"A prompt of {len(tokens)} tokens leaves no room to answer. Raise --context.")
        written: list[int] = []
        shown = 0
        while len(written) < sampling.max_tokens:
            text, ended = await job.run(partial(self._write, prompt, tokens, written, sampling, job), self)
            # A token may end in the middle of a character.
            whole = text.rstrip("\ufffd")
            yield whole[shown:]
            shown = max(shown, len(whole))
            enough = sampling.enough_tokens is not None and len(written) >= sampling.enough_tokens
            if ended or (
                enough and sampling.language.ends_a_sentence(whole.lstrip().removeprefix('"'))
            ):  # it may all be in quotes
                return
        raise OutOfTokens

    async def save_cache(self) -> None:
        await self._scheduler.job(Priority.READ_AHEAD).run(self._slots.save_all, self)

    async def erase_cache(self) -> None:
        await self._scheduler.job(Priority.FIRST_WORDS).run(self._slots.erase, self)

    async def close(self) -> None:
        if hasattr(self, "_server"):
            await self._scheduler.drain()
            await asyncio.to_thread(self._slots.save_all)
            await asyncio.to_thread(self._server.close)

    def _render(self, prompt: Prompt) -> str:
        options = {"enable_thinking": False}
        return str(
            self._server.call("/apply-template", messages=prompt.as_json(), chat_template_kwargs=options)["prompt"]
        )

    def _tokenize(self, text: str) -> list[int]:
        return list(self._server.call("/tokenize", content=text, add_special=True)["tokens"])

    def _tokens_of(self, character: str) -> list[int]:
        if character not in self._by_character:
            forms = (self._server.call("/tokenize", content=form)["tokens"] for form in (character, f" {character}"))
            self._by_character[character] = [tokens[-1] for tokens in forms]
        return self._by_character[character]

    def _tokenize_whole(self, prompt: Prompt) -> list[int]:
        text = self._render(prompt)
        # Some templates begin the model's reasoning for it, whatever they are asked.
        return self._tokenize(f"{text}\n</think>\n\n" if text.rstrip().endswith("<think>") else text)

    def _tokenize_open(self, prompt: Prompt) -> list[int]:
        """The tokens up to the end of the last message's text, without the template that would close it."""
        *before, last = prompt.messages
        marked = replace(prompt, messages=[*before, replace(last, content=last.content + _END_MARK)])
        return self._tokenize(self._render(marked).rpartition(_END_MARK)[0].rstrip(" "))

    def _read(self, prompt: Prompt, tokens: list[int], job: Job, *, finish: bool) -> bool:
        """Read one batch, or return False. Without `finish` the last batch is left to the first write."""
        done = shared_length(self._slots.take(prompt, tokens).tokens, tokens)
        seconds = _URGENT_STEP_S if job.priority <= Priority.REPLY else _YIELDING_STEP_S
        batch = max(1, round(seconds * self.read_tokens_per_s / _BATCH_MULTIPLE)) * _BATCH_MULTIPLE
        if len(tokens) - done <= (0 if finish else batch):
            return False
        self._complete(prompt, tokens[: done + batch], n_predict=0, temperature=0)
        return True

    def _write(
        self, prompt: Prompt, tokens: list[int], written: list[int], sampling: Sampling, job: Job
    ) -> tuple[str, bool]:
        """Extend `written`, unless there is more to read first. Returns all its text, and whether it ended."""
        if self._read(prompt, tokens + written, job, finish=False):
            return "", False
        count = max(1, int(_WRITING_STEP_S * self._write_tokens_per_s))
        if sampling.enough_tokens is not None:
            count = max(1, min(count, sampling.enough_tokens - len(written)))
        result = self._complete(
            prompt,
            tokens + written,
            n_predict=min(count, sampling.max_tokens - len(written)),
            temperature=sampling.temperature,
            repeat_penalty=sampling.repeat_penalty,
            min_p=0.1,
            logit_bias=[[token, False] for character in sampling.avoid for token in self._tokens_of(character)],
        )
        ended = result["stop_type"] == "eos"
        written += result["tokens"][:-1] if ended else result["tokens"]
        return self._server.call("/detokenize", tokens=written)["content"], ended

    def _complete(self, prompt: Prompt, tokens: list[int], **options: Any) -> Any:
        slot = self._slots.take(prompt, tokens)
        slot.tokens = []  # unknown, should the call fail
        began = time.perf_counter()
        result = self._server.call(
            "/completion",
            prompt=tokens,
            id_slot=slot.number,
            return_tokens=True,
            response_fields=["tokens", "stop_type", "timings"],
            **options,
        )
        slot.tokens = tokens + result["tokens"][:-1]
        seconds, read = time.perf_counter() - began, result["timings"]["prompt_n"]
        if read >= _BATCH_MULTIPLE:
            self.read_tokens_per_s += 0.3 * (read / seconds - self.read_tokens_per_s)
        elif read == 1:
            self._write_tokens_per_s += 0.3 * (len(result["tokens"]) / seconds - self._write_tokens_per_s)
        return result
