import shutil

import pytest

from workshop.app import opened


@pytest.fixture(scope="module")
def shared_store(blank_data, tmp_path_factory):
    """One database for a module whose tests each make a workshop of their own."""
    with opened(shutil.copytree(blank_data, tmp_path_factory.mktemp("shared") / "data")):
        yield
