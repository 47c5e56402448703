"""From what the user typed to an ONNX file: a path, or a Hugging Face repository."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from perception.errors import ModelError
from perception.networks.engines.graph import weight_files
from perception.reporting import Reporter

MAX_MODEL_BYTES = 2**31  # ONNX's own limit for one file
PICKLED_SUFFIXES = (".pt", ".pth", ".pkl", ".ckpt", ".bin")
USUAL_NAMES = ("onnx/model.onnx", "model.onnx")

_REPOSITORY = r"(?P<repository>\w[\w.-]*/\w[\w.-]*)"
_EXPLICIT = re.compile(
    rf"(?:hf://|hf:|https://huggingface\.co/){_REPOSITORY}(?:/(?:blob|resolve)/main)?(?:/(?P<file>[^?]+))?/?(?:\?.*)?"
)


def locate_model(model: str | Path, reporter: Reporter) -> Path:
    if match := _EXPLICIT.fullmatch(str(model)):
        return _from_hub(match["repository"], match["file"], reporter)
    path = Path(model)
    _refuse_pickle(path)
    # A mistyped path must not be sent anywhere, so only "owner/name" that is nothing like one is.
    looks_local = (
        isinstance(model, Path) or path.suffix.lower() == ".onnx" or os.path.exists(path.parent)
    )
    if re.fullmatch(_REPOSITORY, str(model)) and not looks_local:
        return _from_hub(str(model), None, reporter)
    if not os.path.isfile(path):
        raise ModelError(f"Cannot read the model {model}: there is no such file.")
    if path.stat().st_size > MAX_MODEL_BYTES:
        raise ModelError(f"Cannot read the model {model}: it is over 2 GB.")
    return path


def _refuse_pickle(path: Path) -> None:
    if path.suffix.lower() in PICKLED_SUFFIXES:
        raise ModelError(
            f"Cannot read the model {path}: a pickled checkpoint can run code, so export it "
            "to ONNX first."
        )


def _from_hub(repository: str, file: str | None, reporter: Reporter) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub as hub

    _refuse_pickle(Path(file or ""))
    for name in [file] if file else USUAL_NAMES:
        if isinstance(path := hub.try_to_load_from_cache(repository, name), str):
            break
    else:
        with _downloading(repository, reporter):
            name = file or _choose_file(repository, hub.list_repo_files(repository))
            path = hub.hf_hub_download(repository, name)
    if not (weights := weight_files(Path(path))):
        return Path(path)
    if any(Path(each).anchor or ".." in Path(each).parts for each in weights):
        raise ModelError(f"The model {name} of {repository} names weights outside its folder.")
    # The hub's cache is made of links, which OpenVINO does not follow to a graph's weights.
    commit = Path(path).parents[len(Path(name).parts) - 1].name
    folder = platformdirs.user_cache_path("roadsight", appauthor=False) / "models" / commit
    for part in (name, *((Path(name).parent / each).as_posix() for each in weights)):
        if not (folder / part).is_file():
            with _downloading(repository, reporter):
                hub.hf_hub_download(repository, part, revision=commit, local_dir=folder)
    return folder / name


@contextmanager
def _downloading(repository: str, reporter: Reporter) -> Iterator[None]:
    task = f"Downloading {repository}"
    reporter.progress(task, 0.0)
    try:
        yield
    except ModelError:
        raise
    except Exception as error:  # the hub's and its HTTP client's errors share no closer base
        response = getattr(error, "response", None)
        cause = (
            f"the server answered {response.status_code}"
            if response is not None
            else str(error).partition("\n")[0].rstrip(".")
        )
        raise ModelError(f"Cannot download {repository} from Hugging Face: {cause}.") from error
    finally:
        reporter.progress(task, 1.0)


def _choose_file(repository: str, files: list[str]) -> str:
    graphs = [name for name in files if name.endswith(".onnx")]
    choices = [name for name in USUAL_NAMES if name in graphs][:1] or graphs
    if not choices:
        raise ModelError(f"The repository {repository} has no ONNX file.")
    if len(choices) > 1:
        raise ModelError(
            f"Name one model of {repository}, as hf://{repository}/FILE: {', '.join(choices[:12])}."
        )
    return choices[0]
