import shutil
import subprocess
import sys

import pytest

PRINT_PROCESSES = "from service.settings import Settings; print(Settings().api_processes)"


def test_a_containers_cpu_quota_limits_the_api_processes(tmp_path):
    """A folder stands in for the container's cgroup, mounted where only this test's process sees it."""
    if not shutil.which("unshare"):
        pytest.skip("needs Linux's unshare")
    (tmp_path / "cpu.max").write_text("50000 100000\n")
    script = 'mount --bind "$0" /sys/fs/cgroup && echo mounted && exec "$@"'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, tmp_path]
    said = subprocess.run([*command, sys.executable, "-c", PRINT_PROCESSES], capture_output=True, text=True)
    if not said.stdout:
        pytest.skip("needs leave to mount in a user namespace")
    assert said.stdout.split() == ["mounted", "1"]
