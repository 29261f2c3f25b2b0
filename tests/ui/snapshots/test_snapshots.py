import pytest

from tests.ui.snapshots.pages import PAGES, file_of, text_of


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_it_did(name):
    assert text_of(name) == file_of(name).read_text("utf-8")
