"""Downloads from the Hugging Face hub that go on where a killed run stopped."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import huggingface_hub as hub
from huggingface_hub.file_download import http_get
from huggingface_hub.utils._headers import build_hf_headers

from brain.errors import SetupError


def list_files(repo: str) -> list[str]:
    with _explained(repo):
        return hub.list_repo_files(repo)


def revision(repo: str, name: str) -> str:
    """The commit from which this file would now be downloaded."""
    with _explained(f"{repo}/{name}"):
        return hub.get_hf_file_metadata(hub.hf_hub_url(repo, name)).commit_hash or "main"


def download(repo: str, name: str, folder: Path) -> Path:
    """The file's path: in the user's own hub cache if it is there already, else under `folder`."""
    with _explained(f"{repo}/{name}"):
        cached = hub.try_to_load_from_cache(repo, name)
        if isinstance(cached, str):
            return Path(cached)
        url = hub.hf_hub_url(repo, name)
        remote = hub.get_hf_file_metadata(url)
        # The hub's own downloader starts again after a kill. Naming the file by its
        # content's tag keeps us from resuming one revision with another's bytes.
        path = folder / f"{remote.etag}-{Path(name).name}"
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            http_get(
                url,
                file,
                headers=build_hf_headers(),
                resume_size=file.tell(),
                expected_size=remote.size,
                displayed_filename=f"{repo}/{name}",
            )
        return path


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status in (401, 403, 404):
            cause, remedy = f"the hub answered {status}", "Check the name; a gated model needs HF_TOKEN"
        else:
            cause = str(error).strip().split("\n")[0] or type(error).__name__
            remedy = "Check the name, the network and the disk, then run `hearthvoice pull`: it resumes"
        raise SetupError(f"Cannot download {what}: {cause}. {remedy}.") from error
