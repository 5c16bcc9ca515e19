"""A model behind any OpenAI-compatible server, at `OPENAI_BASE_URL`."""

import os
from collections.abc import AsyncGenerator
from typing import Any, NoReturn

import httpx
import orjson

from brain.errors import EngineError, SetupError
from brain.llm.base import OutOfTokens, Prompt, Sampling
from brain.llm.bounded import bounded_client_options, without_credentials
from brain.llm.remote import RemoteModel, ServerSaid


class OpenAIModel(RemoteModel):
    shares_our_cores = False

    def __init__(self, name: str, context: int) -> None:
        self.read_tokens_per_s = 500.0  # a server of its own is taken to have a GPU
        self._name = name
        self._url = (os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com/v1").rstrip("/")
        super().__init__(context, without_credentials(self._url))
        key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (key.isascii() and key.isprintable()):
            raise SetupError("OPENAI_API_KEY holds characters that no key has. Paste it again.")
        self._http = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=httpx.Timeout(None, connect=5),
            **bounded_client_options(),
        )
        self._limit_field = "max_tokens"

    async def _try_out(self) -> None:
        try:
            await super()._try_out()
        except EngineError as error:
            # OpenAI's newer models refuse the field that every other server expects.
            if "max_completion_tokens" not in str(error.__cause__):
                raise
            self._limit_field = "max_completion_tokens"
            await super()._try_out()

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
                    self._refuse(response)
                async for line in response.aiter_lines():
                    if not line.startswith("data:"):
                        continue
                    if line[5:].strip() == "[DONE]":
                        ending = ending or "stop"
                        continue
                    event = orjson.loads(line[5:])
                    if event.get("error"):
                        raise self._failure("failed", said := ServerSaid(event["error"])) from said
                    for choice in event.get("choices") or []:
                        ending = choice.get("finish_reason") or ending
                        if not isinstance(piece := (choice.get("delta") or {}).get("content") or "", str):
                            raise TypeError("the content is no text")
                        yield piece
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise EngineError(
                f"Cannot reach {self._server} ({type(error).__name__}). Start the server, or correct OPENAI_BASE_URL."
            ) from error
        except (ValueError, AttributeError, TypeError) as error:
            raise EngineError(
                f"{self._server} sent something that is no chat answer. Check OPENAI_BASE_URL."
            ) from error
        if ending is None:
            raise EngineError(f"{self._server} did not stream a whole answer. Check OPENAI_BASE_URL and its log.")
        if ending == "length":
            raise OutOfTokens

    def _refuse(self, response: httpx.Response) -> NoReturn:
        status, said = response.status_code, ServerSaid(response.text)
        if status in (401, 403):
            # The body may quote the key.
            raise EngineError(f"{self._server} refused the key ({status}). Set OPENAI_API_KEY to a valid one.")
        if status == 404:
            remedy = f"Check that it serves {self._name}, and that OPENAI_BASE_URL ends in /v1."
            raise self._failure("answered 404", said, remedy) from said
        raise self._failure(f"answered {status}", said) from said
