"""What the command line makes of folders, manifests and track files."""

import json
from datetime import UTC, datetime

import pytest

from hpm_reid.model.errors import BadDataset
from hpm_reid.service.cli import frames, sources
from hpm_reid.service.cli.clock import Clock
from hpm_reid.service.errors import BadSettings

TIME = datetime(2027, 2, 1, 9, 30, tzinfo=UTC)
HEADER = "path,identity,camera,captured_at"
CLEAN = f"{HEADER}\nin/a.jpg,007,door,2027-02-01T09:30:00Z\nin/b.jpg,José Paz,,\n"


def gather(*paths, labeled=True, **clock):
    return sources.gather(paths, Clock(**clock), labeled=labeled)


def manifest(folder, text, name="crops.csv", **clock):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return [
        (entry.path.relative_to(folder).as_posix(), entry.description.model_dump(exclude_none=True))
        for entry in gather(folder / name, **clock)
    ]


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


EXPECTED = [
    ("in/a.jpg", {"identity": "007", "camera": "door", "captured_at": TIME}),
    ("in/b.jpg", {"identity": "José Paz"}),
]
VARIANTS = {
    "clean": CLEAN,
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n").replace("/", "\\"),
    "old mac": CLEAN.replace("\n", "\r"),
    "title": f"Crops; by path and name,,,\n,,,\n{CLEAN}",
    "blank rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "header": CLEAN.replace(HEADER, "Path, IDENTITY ,Camera,Captured At"),
    "two pasted": CLEAN.replace("\nin/b", f"\n{HEADER}\nin/b"),
    "two cases": CLEAN.replace("\nin/b", f"\n{HEADER.upper()}\nin/b"),
    "total": f"{CLEAN}Total,2,,\n,Grand total:,2\n",
    "quotes": "".join('"{}"\n'.format(row.replace(",", '";"')) for row in CLEAN.splitlines()),
    "spaces": CLEAN.replace("José ", "José\xa0").replace(",", " , "),
    "ragged": CLEAN.replace(",,\n", "\n").replace("Z\n", "Z,,\n"),
    "kept zeros": CLEAN.replace("007", '="007"'),
    "offset": CLEAN.replace("T09:30:00Z", " 10:30+01:00"),
    "unix": CLEAN.replace("2027-02-01T09:30:00Z", str(int(TIME.timestamp()))),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_manifest_as_people_save_it_gives_the_same_crops(tmp_path, variant):
    assert manifest(tmp_path, VARIANTS[variant]) == EXPECTED


def test_total_is_a_name_where_its_row_has_a_file(tmp_path):
    assert manifest(tmp_path, "identity,path\nTotal,a.jpg") == [("a.jpg", {"identity": "Total"})]


def test_json_lines_give_the_same_crops(tmp_path):
    rows = [
        {"Path": "in\\a.jpg", "identity": "007", "camera": "door", "captured_at": TIME.timestamp()},
        {"path": "in/b.jpg", "identity": "José Paz", "camera": None},
    ]
    assert manifest(tmp_path, "\r\n\r\n".join(map(json.dumps, rows)), "crops.jsonl") == EXPECTED


def test_a_files_name_holds_neither_its_identity_nor_what_lies_above_the_manifest(tmp_path):
    (file := tmp_path / "crops.csv").write_text("path,identity\nin/ana/a.jpg,ana\n../bo/b.jpg,7")
    assert [entry.name for entry in gather(file)] == ["in/a.jpg", "b.jpg"]


def test_flags_settle_a_local_date(tmp_path):
    text = CLEAN.replace("2027-02-01T09:30:00Z", "01/02/2027 10:30")
    assert manifest(tmp_path, text, zone="Europe/Paris", spelling="%d/%m/%Y %H:%M") == EXPECTED
    with pytest.raises(BadDataset, match=r"line 2: .* the clocks changed"):
        manifest(tmp_path, "path,captured_at\na.jpg,2027-10-31 02:30", zone="Europe/Paris")


@pytest.mark.parametrize("spelling", ["%Y-%m-%d %H:%M %p", "%Y-%m-%d %I:%M", "%Y-%m-%d %H:%M %Z"])
def test_a_date_format_that_would_shift_the_hour_is_refused(spelling):
    with pytest.raises(BadSettings, match="--date-format"):
        Clock("Europe/Paris", spelling)


@pytest.mark.parametrize(("time", "spelling"), [("09:30", "%H:%M"), ("0001-01-01 00:00", None)])
def test_a_time_with_no_real_date_is_refused(tmp_path, time, spelling):
    with pytest.raises(BadDataset, match="whole date"):
        manifest(tmp_path, f"path,captured_at\na.jpg,{time}", zone="Asia/Tokyo", spelling=spelling)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{HEADER}\na.jpg,,,01/02/2027 09:30", "line 2: .* ambiguous.* --date-format"),
        (f"{HEADER}\na.jpg,,,2027-02-01 09:30", "no zone.* --timezone"),
        (f"{HEADER}\na.jpg,,,46419.4", "count of days"),
        (f"{HEADER}\na.jpg,,,0.39583", "count of days"),
        (f"{HEADER}\na.jpg,,,2027-02-01 09.30", "not a time like"),
        (f"{HEADER}\na.jpg,,,2027-02-01 09-15", "not a time like"),
        (f"{HEADER}\na.jpg,,,202702010930", "not a time like"),
        (f"{HEADER}\na.jpg,,,20270201", "a date or Unix seconds"),
        (f"{HEADER}\na.jpg,,,1.80147E+09", "rounded"),
        (f"Title\n{HEADER}\n\na.jpg,NA", "line 4: identity: 'NA' may mean none"),
        (f"{HEADER}\na.jpg,#REF!", "spreadsheet's error"),
        (f"{HEADER}\na.jpg,7.0", "reformatted"),
        ("path;identity\na.jpg;7,00", "reformatted"),
        (f"{HEADER}\n,ana", "path is missing"),
        ("path,identity\na.jpg,Doe, Jane", "more cells than columns"),
        ('path,note\na.jpg,"open\nb.jpg,', "line 2: a quote"),
        ("path,identiy\na.jpg,ana", "did you mean `identity`"),
        ("path,camera,Camera\na.jpg,1,2", "twice"),
        ("a.jpg,ana", "no header"),
        (HEADER, "no crops"),
        (CLEAN.encode("cp1252"), "CSV UTF-8"),
    ],
)
def test_a_doubtful_manifest_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(BadDataset, match=cause):
        manifest(tmp_path, text)


def test_what_a_manifest_may_not_mean_gets_a_warning(tmp_path, capsys):
    manifest(tmp_path, "path,identity,when\na.jpg,ana,noon\nb.jpg,Ana,")
    warnings = capsys.readouterr().err
    assert "ignoring when" in warnings
    assert "'Ana' and 'ana' count as two" in warnings


def test_folders_and_market_names_give_identities(tmp_path):
    touch(tmp_path, "007/day/a.JPG", "007/Thumbs.db", "007/._a.jpg", "007/b.heic", "who.png")
    touch(tmp_path, "0002_c3s1_1.jpg.jpg", "0000_c1s1_1.jpg", "-1_c1s1_1.jpg")
    found = {e.name: (e.description.identity, e.description.camera) for e in gather(tmp_path)}
    assert found == {
        "day/a.JPG": ("007", None),
        "b.heic": ("007", None),
        "who.png": (None, None),
        "0002_c3s1_1.jpg.jpg": ("0002", "3"),
        "0000_c1s1_1.jpg": (None, "1"),
    }
    assert [e.description.identity for e in gather(tmp_path, labeled=False)] == [None] * 6


def test_a_linked_folder_is_named_and_a_hidden_one_is_not_entered(tmp_path, capsys):
    touch(tmp_path, "people/ana/a.jpg", "people/ana/.thumbnails/a.jfif", "elsewhere/a.jpg")
    (tmp_path / "people" / "bo").symlink_to(tmp_path / "elsewhere")
    assert [entry.name for entry in gather(tmp_path / "people")] == ["a.jpg"]
    assert "bo is a link to a folder" in capsys.readouterr().err


def test_folders_that_may_or_may_not_be_identities_are_refused(tmp_path):
    touch(tmp_path, "ana/a.jpg", "bo/a.jpg", "set/bounding_box_test/0002_c3s1_1.jpg")
    with pytest.raises(BadDataset, match="may be identities"):
        gather(tmp_path / "ana", tmp_path / "bo")
    with pytest.raises(BadDataset, match="part of a data set"):
        gather(tmp_path / "set")


def tracked(folder, text, every=1, first=None, timing=None):
    (folder / "tracks.txt").write_text(text)
    return frames.read(folder, folder / "tracks.txt", every, first, timing)


@pytest.mark.parametrize(
    "row",
    [
        "2,7,1.5,2,10,20,0.9,-1,-1,-1",
        "2;7;1,5;2;10;20;;",
        "2.0 7.0 1.5 2 10 20",
        "2, 7, 1.5, 2, 10, 20",
    ],
)
def test_a_track_files_row_is_a_corner_and_a_size(tmp_path, row):
    touch(tmp_path, "cam3-000001.jpg", "cam3-000002.jpg")
    [entry] = tracked(tmp_path, f"{row}\n\n", timing=(TIME, 0.5))
    said = entry.description
    assert (entry.name, said.track, said.captured_at.second) == ("cam3-000002.jpg", "7", 2)
    assert dict(said.box) == {"x1": 1.5, "y1": 2, "x2": 11.5, "y2": 22}


def test_tracks_are_thinned_and_ground_truth_keeps_only_people(tmp_path):
    touch(tmp_path, "0.jpg", "1.jpg", "2.jpg")
    rows = [f"{frame},1,0,0,9,9,1,1,1" for frame in (3, 2, 1)]
    text = "\n".join([*rows, "2,2,0,0,9,9,1,1,1", "1,3,0,0,9,9,0,1,1", "1,4,0,0,9,9,1,3,1"])
    kept = [(entry.name, entry.description.track) for entry in tracked(tmp_path, text, 2, first=0)]
    assert kept == [("0.jpg", "1"), ("1.jpg", "2"), ("2.jpg", "1")]
    with pytest.raises(BadDataset, match="--first-frame 0 or"):
        tracked(tmp_path, text)
    with pytest.raises(BadDataset, match="no file numbered 3"):
        tracked(tmp_path, text, first=1)
    with pytest.raises(BadDataset, match="line 1: a row is numbers"):
        tracked(tmp_path, '1,1,"1,200",0,9,9')
    with pytest.raises(BadDataset, match="line 1: a row is numbers"):
        tracked(tmp_path, f"frame,id,x1,y1,x2,y2\n{text}")
