"""What the Python API's page offers is there, with those arguments, at its path and in `api`."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

from pi_app import api

PAGE = (Path(__file__).parents[1] / "docs/developers/python-api.md").read_text()
OFFERED = [
    (module, name, arguments)
    for module, names in re.findall(r"^\| `(pi_app.+?)` \|(.+?)\|", PAGE, re.MULTILINE)
    for name, arguments in re.findall(r"`(\w+)(\(.*?\))?`", names)
]


def test_the_api_module_offers_just_what_the_page_lists():
    assert sorted(api.__all__) == sorted(name for _, name, _ in OFFERED)


@pytest.mark.parametrize(("module", "name", "arguments"), OFFERED)
def test_each_name_is_at_its_path_with_its_arguments(module, name, arguments):
    offered = getattr(api, name)
    assert offered is getattr(import_module(module), name)
    if arguments:
        parameters = inspect.signature(offered).parameters.values()
        taken = (each.name + "=" * (each.default is not each.empty) for each in parameters)
        assert f"({', '.join(taken)})" == arguments
