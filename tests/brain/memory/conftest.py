import pytest


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database(request):
    """Every test here that has a gateway runs on both."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None
