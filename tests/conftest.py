import pytest
from hypothesis import settings

from tools.build import build_site

# Seeded, so that a run can't waver, and untimed, because speed is the benchmark's business.
settings.register_profile("parlour", derandomize=True, deadline=None, database=None)
settings.load_profile("parlour")


@pytest.fixture(scope="session")
def site():
    return build_site()
