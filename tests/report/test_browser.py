import json
import os
import re
import shutil
import subprocess

import pytest
from workspace import YOUDEN, subjects

CHROMIUM = shutil.which("chromium")
PHONE = 360
# Chromium keeps its window wider than a phone, but a frame can be any size.
FRAME = f"""<iframe src="r.html" width="{PHONE}" height="700" style="border: 0" onload="
  const page = this.contentDocument, all = selector => [...page.querySelectorAll(selector)];
  all('details').forEach(fold => fold.open = true);
  document.querySelector('pre').textContent = JSON.stringify({{
    page: page.documentElement.scrollWidth,
    scrolling: all('.scroll, .code').filter(box => box.scrollWidth > box.clientWidth).length,
    figures: all('svg').map(svg => svg.getBoundingClientRect().width),
    letters: Math.min(...all('svg text').map(text => {{
      const box = text.getBoundingClientRect();
      return Math.max(box.width, box.height);
    }})),
  }})"></iframe><pre></pre>"""
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --hide-scrollbars --allow-file-access-from-files"
)


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")
def test_report_fits_a_phone(work):
    for name in ("val", "test"):
        rows = [(*row, "north" if n % 2 else "w" * 200) for n, row in enumerate(subjects(name))]
        work.table(f"{name}.csv", rows, "id,score,label,site")
    work.run("lock", "val.csv", *YOUDEN, "--by", "site", "--title", "W" * 200)
    work.run("evaluate", "test.csv")
    work.run("report", "-o", "r.html", "--data", "test.csv")
    frame = work.dir / work.write("frame.html", FRAME)
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    profile = f"--user-data-dir={work.home / 'browser'}"
    command = [CHROMIUM, *FLAGS.split(), *as_root, profile, "--dump-dom", frame.as_uri()]
    page = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    seen = json.loads(re.search("<pre>(.*)</pre>", page)[1])
    assert seen["page"] == PHONE and not seen["scrolling"]
    assert len(seen["figures"]) == 11 and all(300 < width <= PHONE for width in seen["figures"])
    assert seen["letters"] >= 10
