"""Usage: record.py CLI FOLDER. Runs each line of FOLDER/commands.txt, and keeps the results in FOLDER/commands.json."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def record(cli: Path, folder: Path, line: str) -> dict[str, object]:
    """After " => " a line names the file whose text is kept."""
    command, _, written = line.partition(" => ")
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch, "copy")))
        done = subprocess.run([str(cli), *command.split()], cwd=copy, capture_output=True, encoding="utf-8")
        result: dict[str, object] = {"command": command, "status": done.returncode}
        if written:
            return result | {"file": written, "text": (copy / written).read_text(encoding="utf-8")}
        return result | {"text": done.stdout}


def main() -> None:
    cli, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    lines = (folder / "commands.txt").read_text(encoding="utf-8").splitlines()
    results = ",\n".join(json.dumps(record(cli, folder, line), ensure_ascii=False) for line in lines)
    (folder / "commands.json").write_text(f"[\n{results}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
