import pytest

from patiencekit.frontends.service import Service


@pytest.fixture(scope="session")
def service():
    with Service() as service:
        yield service


@pytest.fixture
def ask(service):
    return lambda request, **fields: service.answer(request, fields)
