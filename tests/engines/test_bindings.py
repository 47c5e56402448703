"""Everything that the stand-in offers exists, with that signature, in the real TensorRT."""

import enum
import inspect
import re

import pytest

from tests.engines import fake_tensorrt

real = pytest.importorskip("tensorrt", reason="needs the `tensorrt` package; no GPU is needed")


def public_members(owner, path=()):
    for name, member in vars(owner).items():
        is_ours = getattr(member, "__module__", fake_tensorrt.__name__) == fake_tensorrt.__name__
        if is_ours and not inspect.ismodule(member) and (name == "__init__" or name[0] != "_"):
            yield pytest.param((*path, name), member, id=".".join((*path, name)))
            if isinstance(member, enum.EnumType):
                yield from (
                    pytest.param((*path, name, each.name), each, id=str(each)) for each in member
                )
            elif inspect.isclass(member):
                yield from public_members(member, (*path, name))


def overloads(function):
    """Each signature's names and how many are required. pybind11 keeps them in docstrings."""
    if inspect.isfunction(function):
        yield (names := list(inspect.signature(function).parameters)), len(names)
        return
    for arguments in re.findall(
        rf"^(?:\d+\. )?{function.__name__}\((self.*)\) ->", function.__doc__, re.M
    ):
        parameters = re.split(r", (?=\w+: )", arguments)
        yield (
            [each.split(":")[0] for each in parameters],
            sum(" = " not in each for each in parameters),
        )


@pytest.mark.parametrize(("path", "member"), list(public_members(fake_tensorrt)))
def test_the_real_bindings_have_it(path, member):
    found = real
    for name in path:
        found = getattr(found, name)
    if inspect.isfunction(member):
        ours = list(inspect.signature(member).parameters)
        if not any(name.startswith("_") for name in ours):  # those are made by TensorRT, not by us
            assert any(
                names[: len(ours)] == ours and required <= len(ours)
                for names, required in overloads(found)
            )
    elif inspect.ismemberdescriptor(member):
        assert found.fset is not None
