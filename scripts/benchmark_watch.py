#!/usr/bin/env python3
"""Measures `aaslint --watch` on a made-up project of 30,000 assets: delay, idle load and memory. Linux only."""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmark_inputs import dressed_avatar
from unity_files import Project


def write_project(folder: Path) -> Path:
    """Returns the controller."""
    project = Project(folder)
    dressed_avatar(project, "Fox", 300)
    for i in range(30_000):
        asset = project.assets / f"Pack {i // 1000}/Set {i // 10}/Texture {i}.png"
        asset.parent.mkdir(parents=True, exist_ok=True)
        asset.touch()
        Path(f"{asset}.meta").write_text(
            f"fileFormatVersion: 2\nguid: {i + 1:032x}\nTextureImporter:\n" + "  a: 0\n" * 300
        )
    return project.assets / "Fox.controller"


def usage(process: int) -> tuple[float, float]:
    """Seconds of processor time, and megabytes in memory."""
    fields = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"), int(fields[21]) * os.sysconf(
        "SC_PAGE_SIZE"
    ) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--saves", type=int, default=1000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        controller, report = write_project(Path(scratch, "P")), Path(scratch, "report.html")
        text = controller.read_text()

        def save(number: int) -> float:
            start, name = time.perf_counter(), f"Save{number}x"
            controller.write_text(text.replace("Part39", name))
            while not report.exists() or name not in report.read_text():
                time.sleep(0.005)
            return time.perf_counter() - start

        command = [arguments.program.resolve(), "P", "--watch", "--output", report]
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as watcher:
            try:
                print(f"first report: {save(-1):.2f} s")
                delays, before = [], usage(watcher.pid)[0]
                for number in range(1, arguments.saves + 1):
                    delays.append(save(number))
                    if number in (10, arguments.saves // 2, arguments.saves):
                        print(f"memory after {number} saves: {usage(watcher.pid)[1]:.1f} MB", flush=True)
                print(f"save to report: median {statistics.median(delays):.2f} s, longest {max(delays):.2f} s")
                time.sleep(1)
                busy = usage(watcher.pid)[0]
                print(f"processor time for a save: {(busy - before) / arguments.saves:.3f} s")
                time.sleep(10)
                print(f"idle: {(usage(watcher.pid)[0] - busy) * 10:.1f}% of a core")
            finally:
                watcher.terminate()


if __name__ == "__main__":
    main()
