import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings
from workspace import Workspace

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

# Nothing may touch the real home folder, not even matplotlib's font cache.
_home = tempfile.TemporaryDirectory()
os.environ.update(HOME=_home.name, MPLCONFIGDIR=_home.name)
for name in [name for name in os.environ if name.startswith(("THRESHCLI_", "XDG_"))]:
    del os.environ[name]


@pytest.fixture
def work(tmp_path):
    return Workspace(tmp_path / "first")


@pytest.fixture
def colleague(tmp_path):
    return Workspace(tmp_path / "second")
