import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.data_too_large],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_personal_rule_folders(monkeypatch):
    monkeypatch.delenv("PATIENCEKIT_PATH", raising=False)
