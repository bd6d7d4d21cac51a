"""The glow's four figures, as the benchmark measures them on frames from the real renderer."""

import json
import os
import subprocess
import unittest
from pathlib import Path


class Glow(unittest.TestCase):
    def test_figures_are_within_their_limits(self):
        bench = Path(os.environ["LABIRENT_BUILD"]) / "labirent-bench"
        environment = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}  # the driver's own
        run = subprocess.run([bench, "glow"], env=environment, capture_output=True, text=True, check=False)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        figures = json.loads(run.stdout)
        self.assertLessEqual(figures["flicker"], 0.02)
        self.assertAlmostEqual(figures["roundness"], 1, delta=0.03)
        self.assertAlmostEqual(figures["radius_ratio"], 1, delta=0.02)
        self.assertIn(figures["band_px"], range(1, 17))
