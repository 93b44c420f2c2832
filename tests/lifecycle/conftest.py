from tests.tournaments.conftest import *  # noqa: F403
