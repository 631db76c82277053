"""Measures the toolchain beside its peers. See docs/performance.md.

To add a benchmark, add a module here with a docstring, which is its title, and
a function `measure(bench: Bench) -> None`.
"""
