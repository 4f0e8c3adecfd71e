import pytest

from tests.web.preview.kit import Author, mill


@pytest.fixture
def folder(tmp_path):
    return mill(tmp_path / "mill")


@pytest.fixture
def author(folder):
    """Opens a preview of the mill, and closes it after the test."""
    authors = []

    def open_preview(*arguments, **wishes):
        authors.append(Author(folder, *arguments, **wishes))
        return authors[-1]

    yield open_preview
    for each in authors:
        each.application.close()
