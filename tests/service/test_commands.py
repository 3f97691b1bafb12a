"""`hpm-reid enroll` and `hpm-reid search`."""

import csv
import io
import json
import shutil
import socket
import sys

import numpy as np
import pytest
from PIL import Image

from hpm_reid.model.figures import draw
from hpm_reid.service.cli import main
from tests.service.calls import KEY, crop, frame, ok


@pytest.fixture
def command(gallery, monkeypatch, capsys, tmp_path):
    """Runs one in a folder of its own, and gives its exit code, its output and its errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HPM_API_KEY", raising=False)
    monkeypatch.setenv("HPM_URL", f"127.0.0.1:{gallery.base_url.port}")
    monkeypatch.setenv("HPM_GALLERY", gallery.base_url.path.split("/")[-2])
    (tmp_path / "who.jpg").write_bytes(draw(1, 1))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["hpm-reid", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def test_bad_files_are_listed_and_a_second_run_adds_only_what_is_new(command, gallery, tmp_path):
    (folder := tmp_path / "people" / "007").mkdir(parents=True)
    files = {"a.jpg": draw(1), "b.jpg": draw(2)[:-600], "c.jpg": draw(1, 2), "copy.jpg": draw(1)}
    for name, content in (files | {"\x1b[2J.jpg": b"", "Thumbs.db": b"x"}).items():
        (folder / name).write_bytes(content)
    code, output, errors = command("enroll", "people")
    assert (code, output) == (8, "2 enrolled, 1 already there, 2 not read\n")
    assert "b.jpg: the image file is truncated" in errors
    assert "\\x1b[2J.jpg: the image file is empty" in errors

    moved = shutil.move(folder, tmp_path / "elsewhere")
    (moved / "\x1b[2J.jpg").unlink()
    (moved / "b.jpg").write_bytes(draw(1, 3))
    again = command("enroll", *moved.iterdir(), "--identity", "007")
    assert again[:2] == (0, "1 enrolled, 3 already there\n")
    stored = [(c["identity"], c["metadata"]["file"]) for c in ok(gallery.get("crops"))["crops"]]
    assert stored == [("007", "a.jpg"), ("007", "c.jpg"), ("007", "b.jpg")]


def test_a_manifest_spelled_another_way_adds_nothing(command, tmp_path):
    (tmp_path / "a.csv").write_text("path,track,captured_at\nwho.jpg,7,2027-01-31T09:30:00Z")
    row = {"captured_at": "2027-01-31T10:30:00+01:00", "track": 7, "path": "./who.jpg"}
    (tmp_path / "b.jsonl").write_text(f"{json.dumps(row)}\n{json.dumps({'path': 'gone.jpg'})}")
    assert command("enroll", "a.csv")[:2] == (0, "1 enrolled, 1 with no identity\n")
    code, output, errors = command("enroll", "b.jsonl")
    assert (code, output) == (8, "0 enrolled, 1 already there, 1 not read, 1 with no identity\n")
    assert "gone.jpg: the file cannot be read" in errors


def test_frames_and_a_track_file_enroll_each_box(command, tmp_path):
    (tmp_path / "frames").mkdir()
    (tmp_path / "frames" / "1.png").write_bytes(frame(2, 1)[0])
    (tmp_path / "mot.txt").write_text("1,5,0,30,64,128\n1,6,100,30,64,128\n1,7,900,30,64,128")
    code, _, errors = command("enroll", "frames", "--tracks", "mot.txt", "--camera", "door")
    assert code == 8
    assert "1.png, box 900,30,964,158: the box holds no pixel" in errors
    [result] = json.loads(command("search", "who.jpg", "--json")[1])["results"]
    assert result["files"] == ["who.jpg"]
    assert [match["crop"]["track"] for match in result["matches"]] == ["6", "5"]


def test_names_stay_text_in_a_table_and_in_csv(command, gallery):
    said = {
        "identity": "=SUM(A1)",
        "camera": "[/red]:smile:",
        "metadata": {"file": "\x1b[2J\u202e"},
    }
    ok(gallery.post("crops", json={"crops": [crop(draw(1), **said)]}))
    table = command("search", "who.jpg")[1]
    assert all(text in table for text in ("=SUM(A1)", "[/red]:smile:", "\\x1b[2J\\u202e"))
    [row] = csv.DictReader(io.StringIO(command("search", "who.jpg", "--csv")[1]))
    assert (row["identity"], row["file"]) == ("'=SUM(A1)", "\\x1b[2J\\u202e")
    assert 0.5 < float(row["similarity"]) < 1


def test_a_table_says_why_it_has_no_rows(command):
    assert "the gallery is empty" in command("search", "who.jpg")[1]
    command("enroll", "who.jpg", "--identity", "ana")
    table = command("search", "who.jpg", "--box", "0,0,64,90", "--min-similarity", 0.999)[1]
    assert "is below --min-similarity" in table


def test_a_sheet_shows_each_query_beside_its_matches(command, gallery, model, tmp_path):
    crops = [crop(draw(2)), {"embedding": [1] * model.dimensions}]
    ok(gallery.post("crops", json={"crops": crops}))
    (tmp_path / "bad.jpg").touch()
    (tmp_path / "sheet.png").touch(0o644)
    code, _, errors = command("search", "bad.jpg", "who.jpg", "--sheet", "sheet.png")
    assert (code, errors) == (8, "hpm-reid: bad.jpg: the image file is empty\n")
    assert (tmp_path / "sheet.png").stat().st_mode & 0o077 == 0
    sheet = Image.open("sheet.png")
    assert sheet.size == (3 * 112, 256)
    for left, file in ((8, draw(1, 1)), (120, draw(2))):
        shown = np.array(sheet.crop((left, 8, left + 96, 200)).resize((64, 128)), float)
        assert np.abs(shown - np.array(Image.open(io.BytesIO(file)))).mean() < 5


def test_each_kind_of_error_is_one_line_with_its_own_exit_code(command, strict_server, tmp_path):
    locked = "--url", f"127.0.0.1:{strict_server.port}", "--gallery", "default"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        cases = [
            (1, "no file", ["nobody.jpg"]),
            (2, "fusion", ["who.jpg", "--fusion", "cold"]),
            (5, "hpm-reid serve", ["who.jpg", "--url", f"127.0.0.1:{deaf.getsockname()[1]}"]),
            (6, "HPM_API_KEY", ["who.jpg", *locked]),
            (7, "--create", ["who.jpg", "--gallery", "missing"]),
        ]
        for expected, remedy, arguments in cases:
            code, output, errors = command("search", *arguments)
            assert (code, output, errors.count("\n"), remedy in errors) == (expected, "", 1, True)
    (tmp_path / "key").write_text(f"{KEY}\r\n", "utf-8-sig")
    assert command("search", "who.jpg", *locked, "--api-key-file", "key")[0] == 0
