"""Measures the toolchain beside its peers.

Example: ./cpu0 bench instructions warm_run
"""

import argparse
import importlib
import pkgutil
import tempfile
from pathlib import Path

from benchmarks.harness import Bench
from suites.model import ROOT


def main() -> None:
    modules = {
        found.name: importlib.import_module(f"benchmarks.{found.name}")
        for found in pkgutil.iter_modules([str(Path(__file__).parent)])
        if found.name not in ("__main__", "harness", "peers")
    }
    titles = {name: str(m.__doc__).splitlines()[0] for name, m in modules.items()}
    parser = argparse.ArgumentParser(
        prog="./cpu0 bench",
        description=__doc__,
        epilog="benchmarks:" + "".join(f"\n  {n:14}{t}" for n, t in titles.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: all")
    parser.add_argument("--build", type=Path, default=ROOT / "build", metavar="DIR")
    options = parser.parse_args()
    for name in options.names:
        if name not in modules:
            parser.error(f"unknown benchmark '{name}'; choose from {', '.join(titles)}")

    for name in options.names or modules:
        print(f"## {titles[name]}\n", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            modules[name].measure(Bench(options.build.resolve(), Path(folder)))


if __name__ == "__main__":
    main()
