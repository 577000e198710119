"""The docs' examples run, and their links lead somewhere."""

import re
from pathlib import Path

import pytest

import grognard

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = {
    f"{page.name} {number}": code
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    exec(EXAMPLES[name], names)
    assert any(not name.startswith("__") for name in names)


def test_every_link_leads_to_a_file():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_api_page_and_the_code_have_the_same_names():
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [name for name in grognard.__all__ if f"`{name}" not in page] == []
    rows = re.findall(r"^\| (`.*?) \|", page.split("## Match")[1].split("\n## ")[0], re.M)
    promised = re.findall(r"`(\w+)", " ".join(rows))
    assert len(promised) > 20
    assert [name for name in promised if not hasattr(grognard.Match, name)] == []
