"""A model behind any OpenAI-compatible server, at `OPENAI_BASE_URL`."""

import asyncio
import os
from collections.abc import AsyncGenerator
from typing import Any

import httpx
import orjson

from brain.errors import EngineError, SetupError
from brain.llm.base import OutOfTokens, Prompt, Sampling
from brain.llm.remote import RemoteModel

_LOAD_TIMEOUT_S = 120


class OpenAIModel(RemoteModel):
    shares_our_cores = False

    def __init__(self, name: str, context: int) -> None:
        super().__init__(context)
        self.read_tokens_per_s = 500.0  # a server of its own is taken to have a GPU
        self._name = name
        self._url = (os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com/v1").rstrip("/")
        key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (key.isascii() and key.isprintable()):
            raise SetupError("OPENAI_API_KEY holds characters that no key has. Paste it again.")
        self._http = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {key}"} if key else {}, timeout=httpx.Timeout(None, connect=5)
        )
        self._limit_field = "max_tokens"

    async def open(self) -> None:
        try:
            async with asyncio.timeout(_LOAD_TIMEOUT_S):
                try:
                    await self._probe()
                except EngineError as error:
                    # OpenAI's newer models refuse the field that every other server expects.
                    if "max_completion_tokens" not in str(error):
                        raise
                    self._limit_field = "max_completion_tokens"
                    await self._probe()
        except EngineError as error:
            raise SetupError(str(error)) from error
        except TimeoutError:
            raise SetupError(f"{self._url} gave no answer in {_LOAD_TIMEOUT_S} s. Check the server.") from None

    async def close(self) -> None:
        await self._http.aclose()

    async def _stream(self, prompt: Prompt, sampling: Sampling) -> AsyncGenerator[str, None]:
        messages = prompt.as_json()
        if messages[-1]["role"] == "assistant":
            # The API has no standard way to continue a message, so ask for it.
            begun = messages.pop()["content"]
            messages[-1]["content"] += f'\nGive only the words that follow "{begun}".'
        body: dict[str, Any] = {"model": self._name, "messages": messages, "stream": True}
        body[self._limit_field] = sampling.max_tokens
        if self._limit_field == "max_tokens":
            body["temperature"] = sampling.temperature
        ending = None
        try:
            async with self._http.stream("POST", f"{self._url}/chat/completions", json=body) as response:
                if not response.is_success:
                    await response.aread()
                    raise EngineError(self._explain(response))
                async for line in response.aiter_lines():
                    if not line.startswith("data:"):
                        continue
                    if line[5:].strip() == "[DONE]":
                        ending = ending or "stop"
                        continue
                    event = orjson.loads(line[5:])
                    if event.get("error"):
                        raise EngineError(f"{self._url} failed: {event['error']}. See the server's log.")
                    for choice in event.get("choices") or []:
                        ending = choice.get("finish_reason") or ending
                        yield str((choice.get("delta") or {}).get("content") or "")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise EngineError(
                f"Cannot reach {self._url} ({error}). Start the server, or correct OPENAI_BASE_URL."
            ) from error
        except (ValueError, AttributeError, TypeError) as error:
            raise EngineError(f"{self._url} sent something that is no chat completion: {error}") from error
        if ending is None:
            raise EngineError(f"{self._url} did not stream a whole answer. Check OPENAI_BASE_URL and its log.")
        if ending == "length":
            raise OutOfTokens

    def _explain(self, response: httpx.Response) -> str:
        if response.status_code in (401, 403):
            # The body may quote the key.
            return f"{self._url} refused the key ({response.status_code}). Set OPENAI_API_KEY to a valid one."
        problem = f"{self._url} answered {response.status_code}: {response.text[:300].strip()}"
        if response.status_code == 404:
            return f"{problem} Check that it serves {self._name}, and that OPENAI_BASE_URL ends in /v1."
        return problem
