import pytest

from analyzer.review import analysis


@pytest.fixture
def gradings(monkeypatch):
    """The id of each game that this process grades, in order."""
    game_ids, grade_game = [], analysis.grade_game

    def counted(reading):
        game_ids.append(reading.game.game_id())
        return grade_game(reading)

    monkeypatch.setattr(analysis, "grade_game", counted)
    return game_ids
