"""Runs whole programs, ours and other people's. See docs/correctness.md."""
