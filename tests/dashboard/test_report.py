import shutil

import pytest

from tests.helpers import invoke, sample


@pytest.mark.parametrize("output", ["log.json", "same-log.json", "games.duckdb"])
def test_a_report_is_never_written_over_its_log_or_a_database(samples, tmp_path, output):
    log = tmp_path / "log.json"
    shutil.copy(sample("perfect"), log)
    (tmp_path / "same-log.json").hardlink_to(log)
    before = (tmp_path / output).read_bytes()
    result = invoke("report", log, "--no-grades", "--output", tmp_path / output)
    assert "choose another output" in result.stderr
    assert (tmp_path / output).read_bytes() == before
