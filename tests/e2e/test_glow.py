"""The glow's four figures and the light's three, as the benchmark measures them on frames from the real renderer."""

import json
import os
import subprocess
import unittest
from pathlib import Path


class Figures(unittest.TestCase):
    def measure(self, name):
        bench = Path(os.environ["LABIRENT_BUILD"]) / "labirent-bench"
        environment = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}  # the driver's own
        run = subprocess.run([bench, name], env=environment, capture_output=True, text=True, check=False)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return json.loads(run.stdout)

    def test_the_glow_is_within_its_limits(self):
        figures = self.measure("glow")
        self.assertLessEqual(figures["flicker"], 0.02)
        self.assertAlmostEqual(figures["roundness"], 1, delta=0.03)
        self.assertAlmostEqual(figures["radius_ratio"], 1, delta=0.02)
        self.assertIn(figures["band_px"], range(1, 17))

    def test_the_light_is_within_its_limits(self):
        figures = self.measure("light")
        self.assertLessEqual(figures["leak"], 0.02)
        self.assertLessEqual(figures["error"], 0.10)
        self.assertLessEqual(figures["shimmer"], 0.02)
