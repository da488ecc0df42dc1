import pytest

from tests.browser.table.moves import open_table


@pytest.fixture
def phone(visit):
    """A phone at a new table, with no animation to wait for."""

    def at_table(rolls, **choices):
        page = visit(rolls, has_touch=True, is_mobile=True, reduced_motion="reduce")
        return open_table(page, **choices)

    return at_table
