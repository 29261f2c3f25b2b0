from game.packs.reading.files import shipped


def test_a_long_mode_keeps_to_its_column(deepwick):
    pack = shipped("examples") / "patient-margaret"
    deepwick("play", "--plain", "--quick", "--pack", pack, stdin=b"wait\nabandon\nyes\n")
    heading, row, *_ = deepwick("records").out.splitlines()
    assert row.startswith("patient-margaret assisted")
    assert heading.index("ranked as") == row.index("assisted")
    heading, row, *_ = deepwick("runs").out.splitlines()
    assert heading.index("ending") == row.index("died")
