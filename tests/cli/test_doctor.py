import json
import re
import tempfile
from pathlib import Path

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.film.shipped import references
from gpu_puzzles.film.shipped.references import REFERENCES, Reference
from gpu_puzzles.gfx.look import TIERS
from tests.support import cli


def failures():
    result = cli("doctor", "--json")
    report = json.loads(result.out)
    assert result.status == 1 and not report["ok"]
    return {one["name"]: one["detail"] for one in report["checks"] if one["status"] == "failed"}


def test_doctor_finds_this_machine_healthy(monkeypatch):
    """On each tier of one game, and each game at one tier. scripts/test-lowest draws all twenty."""
    some = [one for one in REFERENCES if one.game == "2048" or one.quality == "low"]
    monkeypatch.setattr(references, "REFERENCES", some)
    report = cli("doctor", "--json").json()
    healthy = {check["name"] for check in report["checks"] if check["status"] == "ok"}
    assert report["ok"] and {"graphics", "pictures", "encoders", "2048"} < healthy
    assert {*REFERENCES} == {(game, tier) for game in catalog.PACKAGES for tier in TIERS}


@pytest.mark.parametrize("game", catalog.PACKAGES)
def test_a_driver_that_drops_the_fullest_layer_of_a_game_is_caught(game, monkeypatch):
    reference = Reference(game, "high")
    frame = reference.frame()
    max(frame.scene.boards[0].layers.values(), key=lambda one: len(one.sprites)).sprites.clear()
    monkeypatch.setattr(Reference, "frame", lambda _: frame)
    assert not reference.difference(reference.draw()).tolerable


def test_doctor_names_and_keeps_a_wrong_picture(monkeypatch, tmp_path):
    draw = Reference.draw
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(references, "REFERENCES", REFERENCES[:2])
    monkeypatch.setattr(Reference, "draw", lambda one: draw(one) // (1 + (one.quality == "low")))
    ((name, detail),) = failures().items()
    folder = re.match(r"drawn wrongly: 2048-low; see (.*)\. Update", detail)[1]
    assert name == "pictures" and [path.name for path in Path(folder).iterdir()] == ["2048-low.png"]


def test_doctor_notices_an_encoder_that_is_there_but_cannot_write(monkeypatch):
    from gpu_puzzles.film.encoding.encoder import Encoder

    monkeypatch.setattr(references, "REFERENCES", REFERENCES[:1])
    monkeypatch.setattr(Encoder, "add_frame", lambda *_: object().dst_color_range)
    assert "cannot write .mp4" in failures()["encoders"]
