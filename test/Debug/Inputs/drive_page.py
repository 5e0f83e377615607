"""Opens a trace page in headless Chromium, uses it, and prints what it shows.

Usage: drive_page.py PAGE TEXT_TO_CLICK TEXT_TO_SEARCH
"""

import html
import json
import pathlib
import re
import subprocess
import sys

SCRIPT = """<script>
const [toClick, toFind] = %s, report = [];
const all = selector => [...document.querySelectorAll(selector)];
const list = (label, selector) => all(selector).forEach(
    node => report.push(`${label}: ${node.textContent.trim()}`));
list("column", "section > button");
all("section:nth-child(2) .line")
    .find(line => line.textContent.includes(toClick)).click();
for (const kind of ["selected", "ancestor", "descendant", "created", "doomed"])
  list(kind, ".line." + kind);
list("rewrite", "footer td:nth-child(3)");
const search = document.getElementById("search");
search.value = toFind;
search.dispatchEvent(new Event("input"));
list("matches", "#matches");
list("found", ".line:has(mark)");
report.push(`injected: ${all("img").length}`);
document.body.appendChild(document.createElement("pre")).textContent =
    report.join("\\n");
</script>"""

page = pathlib.Path(sys.argv[1]).resolve()
driven = page.with_suffix(".driven.html")
script = SCRIPT % json.dumps(sys.argv[2:])
driven.write_text(page.read_text().replace("</body>", script + "</body>"))
dom = subprocess.check_output(
    ["chromium", "--headless", "--no-sandbox", "--disable-gpu",
     "--disable-background-networking", "--window-size=1600,900",
     f"--user-data-dir={page}.profile", "--dump-dom", driven.as_uri()],
    stderr=subprocess.DEVNULL, text=True, timeout=120)
print(html.unescape(re.search(r"<pre>(.*)</pre>", dom, re.S).group(1)))
