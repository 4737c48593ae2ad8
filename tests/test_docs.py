"""The manual against itself, and against the public modules."""

import re
from pathlib import Path

import pytest

from gpu_puzzles import bots, film

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def names_in_row(page, first_cell):
    (row,) = (
        line for line in prose(ROOT / page).splitlines() if line.startswith(f"| {first_cell}")
    )
    return set(re.findall(r"`(\w+)`", row.split("|")[2]))


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https:)([^)]+)\)", prose(page)):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert not broken


@pytest.mark.parametrize("module", [bots, film])
def test_the_stated_surface_is_what_a_module_exports(module):
    assert names_in_row("docs/compatibility.md", f"[`{module.__name__}`]") == set(module.__all__)


def test_the_manual_lists_the_options_of_the_film_api():
    both, alone = (names_in_row("docs/recording.md", cell) for cell in ("Both", "`record` alone"))
    assert both == film._FrameKeywords.__optional_keys__
    assert both | alone == film._RecordKeywords.__optional_keys__
