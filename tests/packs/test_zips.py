import zipfile

import pytest

from game.packs.load import load_packs, load_with_problems
from game.packs.reading import files

HEAD = '[pack]\nid = "imps"\n'
IMP = '[monster.imp]\nname = "imp"\nskill = 1\nhd = 1\ndepth = 1\n'


@pytest.fixture
def zipped(tmp_path):
    def write(members):
        with zipfile.ZipFile(path := tmp_path / "imps.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in members.items():
                archive.writestr(name, text)
        return path

    return write


def errors(path):
    return " ".join(map(str, load_with_problems([path]).errors))


@pytest.mark.parametrize("inside", ["", "imps/", "imps\\"])
def test_a_zip_is_the_same_as_its_folder(zipped, pack, inside):
    members = {"pack.toml": HEAD, "imp.toml": IMP}
    [folder] = {pack(text, f"imps/{name}").parent for name, text in members.items()}
    litter = {"__MACOSX/._imp.toml": "\0\5", "README.md": "Imps."}
    path = zipped({inside + name: text for name, text in members.items()} | litter)
    assert load_packs([path]).digest == load_packs([folder]).digest != load_packs().digest


def test_a_slip_is_placed_in_its_file(zipped):
    assert "imps.zip/imp.toml:6:" in errors(zipped({"imp.toml": IMP + "moral = 3"}))


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"../imp.toml": IMP}, "points outside"),
        ({"/imp.toml": IMP}, "points outside"),
        ({"C:\\imp.toml": IMP}, "points outside"),
        ({"imp.txt": IMP}, "no .toml file"),
        ({"imp.toml": "#" * (files.MOST_BYTES + 1)}, "over 5 MB"),
        ({f"{n}.toml": "#" * files.MOST_BYTES for n in range(5)}, "unpacks to over 20 MB"),
        ({f"{n}.toml": "" for n in range(files.MOST_FILES + 1)}, "over 2,000"),
    ],
)
def test_a_bad_zip_is_refused_with_the_cause(zipped, members, words):
    assert words in errors(zipped(members))


def test_a_zip_that_was_cut_short_is_refused(zipped):
    path = zipped({"imp.toml": IMP})
    path.write_bytes(path.read_bytes()[:-30])
    assert "not a zip, or is damaged" in errors(path)
