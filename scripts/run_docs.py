"""Runs the shell blocks of the README and docs/, and checks their links, designs and scenarios.

Usage: run_docs.py PATH/TO/myomer

Each page runs in a scratch folder that holds a copy of examples/. A block marked `sh no-run` is skipped.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)]+)\)")
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
# The program is built already, so the README's way to start it only has to pass its arguments on.
PRELUDE = 'set -euo pipefail\ncargo() { [ "$1 $2 $3" = "run --release --" ] && myomer "${@:4}"; }\n'


def scripts_of(text: str) -> list[str]:
    scripts = []
    for language, body in BLOCK.findall(text):
        if language == "sh":
            scripts.append(body)
        elif language == "toml" and re.search(r"^format = .*^\[\[", body, re.MULTILINE | re.DOTALL):
            # A first line such as `# mine.toml` names the file, for the commands that follow it.
            named = re.match(r"# (\S+\.toml)\n", body)
            name = named.group(1) if named else "shown.toml"
            scripts.append(f"cat > {name} <<'END'\n{body}END\nmyomer check {name}\n")
    return scripts


def prose_of(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def leads_somewhere(page: Path, link: str) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not anchor or not target.exists():
        return target.exists()
    headings = HEADING.findall(prose_of(target))
    return anchor in (re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)


def failures_of(page: Path, program: Path) -> tuple[int, list[str]]:
    links = LINK.findall(prose_of(page))
    failures = [f"the link to {link} leads nowhere" for link in links if not leads_somewhere(page, link)]
    scripts = scripts_of(page.read_text(encoding="utf-8"))
    environment = {**os.environ, "PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples", Path(folder) / "examples")
        for script in scripts:
            command = ["bash", "-c", PRELUDE + script]
            ran = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300
            )
            if ran.returncode:
                failures.append(f"exit {ran.returncode} from\n{script}{ran.stderr}")
    return len(scripts) + len(links), failures


def main() -> int:
    program = Path(sys.argv[1]).resolve()
    checked = failed = 0
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]:
        count, failures = failures_of(page, program)
        checked += count
        failed += len(failures)
        for failure in failures:
            print(f"{page.relative_to(ROOT)}: {failure}", file=sys.stderr)
    print(f"docs: {checked - failed} passed, {failed} failed")
    return 1 if failed or not checked else 0


if __name__ == "__main__":
    sys.exit(main())
