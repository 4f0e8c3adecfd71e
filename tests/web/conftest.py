import pytest

from tests.web.kit import Visitor


@pytest.fixture
def visit():
    """Opens the application, and closes it after the test."""
    visitors = []

    def open_application(*arguments, **wishes):
        visitors.append(Visitor(*arguments, **wishes))
        return visitors[-1]

    yield open_application
    for visitor in visitors:
        visitor.application.close()
